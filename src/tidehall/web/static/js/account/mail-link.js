// The page behind the links in a mail. Only its button acts, because mail scanners open every
// link, and some run its scripts.

import { useAction } from "../components/action.js";
import { Failure } from "../components/states.js";
import { post } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html, useState } from "../lib/ui.js";

/** @typedef {{title: string, message: string}} Words */

/** @returns {Record<string, {question: Words, button: string, done: Words}>} */
const steps = () => ({
  confirm: {
    question: {
      title: t("Confirm your address"),
      message: t(
        "Do you want mail at this address when it is your turn, when you are challenged, and if you forget your password?",
      ),
    },
    button: t("Yes, send me mail"),
    done: { title: t("Confirmed"), message: t("You will get a mail when it is your turn.") },
  },
  unsubscribe: {
    question: {
      title: t("Stop these mails?"),
      message: t("Your games go on, but no mail will tell you when it is your turn."),
    },
    button: t("Unsubscribe"),
    done: {
      title: t("Unsubscribed"),
      message: t("This address gets no more mail for this account."),
    },
  },
});

/** @param {{step: "confirm" | "unsubscribe", secret: string}} props */
export default function MailLink({ step, secret }) {
  const [finished, setFinished] = useState(false);
  const [refusal, setRefusal] = useState("");
  const act = useAction();
  useTitle(t("By e-mail"));
  const { question, button, done } = steps()[step];
  /** Any other failure may pass, so it leaves the button in place. */
  const showIfFinal = (/** @type {import("../lib/api.js").Refusal} */ error) => {
    if (error.code !== "not_found" && error.code !== "other_address") throw error;
    setRefusal(error.message);
  };
  const send = () => post(`/mail/${step}/${secret}`).then(() => setFinished(true), showIfFinal);
  if (refusal) {
    return html`
      <${Failure} title=${t("Nothing has changed")} message=${refusal}>
        <a class="button primary" href="/account">${t("Your account")}</a>
      <//>
    `;
  }
  return html`
    <${Failure} ...${finished ? done : question}>
      ${
        !finished &&
        html`
          <button class="button primary" onClick=${() => act(send)}>${button}</button>
        `
      }
    <//>
  `;
}
