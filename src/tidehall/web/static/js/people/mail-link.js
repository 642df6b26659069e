// Where the links in a mail lead. Merely fetching one, as mail scanners do, changes nothing.

import { post } from "../api.js";
import { t } from "../i18n.js";
import { Failure, Loading } from "../parts/states.js";
import { useTitle } from "../router.js";
import { html, useEffect, useState } from "../ui.js";

/** @param {{step: "confirm" | "unsubscribe", secret: string}} props */
export default function MailLink({ step, secret }) {
  const [outcome, setOutcome] = useState(
    /** @type {{title?: string, message: string} | null} */ (null),
  );
  useTitle(t("By e-mail"));
  useEffect(() => {
    const done = {
      confirm: { title: t("Confirmed"), message: t("You will get a mail when it is your turn.") },
      unsubscribe: {
        title: t("Unsubscribed"),
        message: t("This address gets no more mail from here."),
      },
    };
    post(`/mail/${step}/${secret}`).then(
      () => setOutcome(done[step]),
      ({ message }) => setOutcome({ message }),
    );
  }, []);
  return outcome
    ? html`
        <${Failure} ...${outcome} />
      `
    : html`
        <${Loading} />
      `;
}
