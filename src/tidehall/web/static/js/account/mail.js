import { useAction } from "../components/action.js";
import { TextField } from "../components/fields.js";
import { Form } from "../components/form.js";
import { remove, request } from "../lib/api.js";
import { house } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";

/** @param {{channels: Channels, reload: () => void}} props */
export function Mail({ channels: { mail, mail_confirmed }, reload }) {
  const act = useAction();
  const [address, setAddress] = useState("");
  if (!house.mail)
    return html`
      <p class="hint">${t("This house sends no e-mail.")}</p>
    `;
  if (!mail) {
    return html`
      <${Form}
        inline
        label=${t("Send a link")}
        onSubmit=${() => request("PUT", "/me/mail", { address }).then(reload)}
      >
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
  return html`
    <ul class="entries">
      <li>
        <span role="status">
          ${mail_confirmed ? t("Notices go to {mail}.", { mail }) : t("Open the link that is on its way to {mail}.", { mail })}
        </span>
        <button class="button small" onClick=${() => act(() => remove("/me/mail").then(reload))}>
          ${t("Remove")}
        </button>
      </li>
    </ul>
  `;
}
