import { useAction } from "../components/action.js";
import { TextField } from "../components/fields.js";
import { Form } from "../components/form.js";
import { remove, request } from "../lib/api.js";
import { house } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useState } from "../lib/ui.js";

// Only a few links may be sent a day, and an impatient finger should not use them up.
const RESEND_PAUSE_MS = 60_000;

/** @param {string} address */
const sendLink = (address) => request("PUT", "/me/mail", { address });

/** @param {{channels: Channels, reload: () => void}} props */
export function Mail({ channels, reload }) {
  const [address, setAddress] = useState("");
  const { mail, mail_failure } = channels;
  if (!house.mail)
    return html`
      <p class="hint">${t("This server sends no e-mail.")}</p>
    `;
  if (!mail) {
    return html`
      <${Form} inline label=${t("Send a link")} onSubmit=${() => sendLink(address).then(reload)}>
        <${TextField}
          label=${t("Your address")}
          type="email"
          required
          autocomplete="email"
          value=${address}
          onChange=${setAddress}
        />
      <//>
    `;
  }
  const removeAddress = async () => {
    await remove("/me/mail");
    // A refused address mostly has a typing error, which is quicker to mend than to type anew.
    setAddress(mail_failure === "refused" ? mail : "");
    reload();
  };
  return html`
    <${Address} key=${mail} channels=${channels} reload=${reload} onRemove=${removeAddress} />
  `;
}

/** @param {{channels: Channels, reload: () => void, onRemove: () => Promise<void>}} props */
function Address({ channels, reload, onRemove }) {
  const act = useAction();
  const [resent, setResent] = useState(false);
  useEffect(() => {
    if (!resent) return;
    const timer = setTimeout(() => setResent(false), RESEND_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [resent]);
  const resend = async () => {
    await sendLink(channels.mail ?? "");
    setResent(true);
    reload();
  };
  return html`
    <ul class="entries">
      <li>
        <span role="status" class=${channels.mail_failure ? "problem" : ""}>
          ${status(channels, resent)}
        </span>
      </li>
    </ul>
    <div class="buttons">
      ${
        !channels.mail_confirmed &&
        html`
          <button class="button" disabled=${resent} onClick=${() => act(resend)}>
            ${t("Resend")}
          </button>
        `
      }
      <button class="button" onClick=${() => act(onRemove)}>${t("Remove")}</button>
    </div>
  `;
}

/** @param {Channels} channels @param {boolean} resent */
function status({ mail, mail_confirmed, mail_failure }, resent) {
  if (mail_failure === "refused") {
    return mail_confirmed
      ? t("The mail server refused the last e-mail to {mail}. Is that mailbox full or closed?", {
          mail,
        })
      : t("The mail server refused the address {mail}. Is it spelled right?", { mail });
  }
  if (mail_failure) {
    return t("The last mail to {mail} could not be sent. Tell whoever runs this house.", { mail });
  }
  if (mail_confirmed) return t("Notifications go to {mail}.", { mail });
  return resent
    ? t("The link is on its way to {mail} again. Look in your spam folder too.", { mail })
    : t("Open the link that is on its way to {mail}.", { mail });
}
