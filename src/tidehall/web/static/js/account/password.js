import { TextField } from "../components/fields.js";
import { Form } from "../components/form.js";
import { toast } from "../components/toast.js";
import { request } from "../lib/api.js";
import { accountChanged } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";

/** @param {{value: string, onChange: (value: string) => void}} props */
export const CurrentPassword = (props) => html`
  <${TextField}
    label=${t("Current password")}
    type="password"
    required
    autocomplete="current-password"
    ...${props}
  />
`;

/** @param {{value: string, onChange: (value: string) => void}} props Any more go to the field. */
export const NewPassword = (props) => html`
  <${TextField}
    label=${t("New password, 8 characters or more")}
    type="password"
    required
    minlength="8"
    maxlength="200"
    autocomplete="new-password"
    ...${props}
  />
`;

/** @param {{account: Me}} props */
export function Password({ account: { name, guest } }) {
  const [password, setPassword] = useState("");
  const [newPassword, setNewPassword] = useState("");
  const save = async () => {
    await request("PUT", "/me/password", { password, new_password: newPassword });
    setPassword("");
    setNewPassword("");
    toast(t("Your password is saved."));
    await accountChanged();
  };
  return html`
    <section class="card">
      <h2>${guest ? t("Keep your name") : t("Change your password")}</h2>
      <${Form} label=${t("Save the password")} onSubmit=${save}>
        <input type="text" autocomplete="username" value=${name} hidden />
        ${
          guest
            ? html`
                <p>
                  ${t("You are a guest, known only to this browser. With a password, your name and its games follow you to any device.")}
                </p>
              `
            : html`
                <${CurrentPassword} value=${password} onChange=${setPassword} />
              `
        }
        <${NewPassword} value=${newPassword} onChange=${setNewPassword} />
      <//>
    </section>
  `;
}
