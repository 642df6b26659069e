// The page behind the links in a mail. It acts by script, so that a mail scanner which fetches
// the link changes nothing.

import { Failure, Loading } from "../components/states.js";
import { post } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html, useEffect, useState } from "../lib/ui.js";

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
