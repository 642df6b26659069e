// "Forgot password?": a link by mail where that can be had, and otherwise whom to ask.

import { TextField } from "../components/fields.js";
import { Form } from "../components/form.js";
import { post } from "../lib/api.js";
import { house } from "../lib/house.js";
import { formatList, t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";

/** @param {{name: string, onBack: () => void}} props */
export function ForgottenPassword({ name, onBack }) {
  const [typed, setTyped] = useState(name);
  const [asked, setAsked] = useState(false);
  const { owners } = house;
  const ask = () => post("/forgotten-password", { name: typed }).then(() => setAsked(true));
  const form = html`
    <${Form} label=${t("Mail me a link")} onSubmit=${ask}>
      <${TextField}
        label=${t("Your name or e-mail address")}
        required
        autofocus
        maxlength="320"
        autocomplete="username"
        autocapitalize="none"
        value=${typed}
        onChange=${setTyped}
      />
    <//>
  `;
  return html`
    <div class="form">
      <h2>${t("Forgot password?")}</h2>
      ${house.mail && !asked && form}
      <p class="notice" role="status" hidden=${!asked}>
        ${asked && t("If that account has a confirmed address, a link is on its way. It works once, for an hour.")}
      </p>
      <p class=${house.mail ? "hint" : ""}>
        ${house.mail ? t("No address, or no mail?") : t("This server sends no e-mail.")}${" "}
        ${
          owners.length
            ? t("Ask an owner for a sign-in link: {names}.", { names: formatList(owners) })
            : t("Ask whoever runs this house for a sign-in link.")
        }
      </p>
      <p>
        <button type="button" class="link" onClick=${onBack}>${t("Back to signing in")}</button>
      </p>
    </div>
  `;
}
