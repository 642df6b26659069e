// Giving a name, or signing in. A public house asks only when an action needs an account.

import { Dialog } from "../components/dialog.js";
import { NameField, TextField } from "../components/fields.js";
import { Form } from "../components/form.js";
import { post } from "../lib/api.js";
import { me, refreshMe } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { signal } from "../lib/signal.js";
import { html, useState } from "../lib/ui.js";

/** Set while the dialog is open. `done` resumes the action that needed an account. */
const pending = signal(
  /** @type {{done: (entered: boolean) => void, member: boolean} | null} */ (null),
);

/** Resolves once the visitor is signed in. If they cancel, it rejects with an empty message. */
export async function ensureName(member = false) {
  if (me.get()) return;
  const entered = await new Promise((done) => pending.set({ done, member }));
  pending.set(null);
  if (!entered) throw new Error("");
}

export function SignInDialog() {
  const asked = pending.use();
  if (!asked) return null;
  return html`
    <${Dialog} title=${t("Who are you?")} onClose=${() => asked.done(false)}>
      <${SignInForm}
        member=${asked.member}
        label=${t("Come in")}
        onEntered=${() => asked.done(true)}
      />
    <//>
  `;
}

/** @param {{label: string, member?: boolean, onEntered?: () => void}} props */
export function SignInForm({ label, member: atFirst = false, onEntered }) {
  const [member, setMember] = useState(atFirst);
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const enter = async () => {
    await post(member ? "/session" : "/guests", { name, password, cookie: true });
    await refreshMe();
    onEntered?.();
  };
  return html`
    <${Form} label=${member ? t("Sign in") : label} onSubmit=${enter}>
      <${NameField}
        label=${t("Your name")}
        required
        autofocus
        autocomplete="username"
        value=${name}
        onChange=${setName}
      />
      ${
        member
          ? html`
              <${TextField}
                label=${t("Password")}
                type="password"
                required
                autocomplete="current-password"
                value=${password}
                onChange=${setPassword}
              />
            `
          : html`
              <p class="hint">
                ${t("A name is all it takes. Add a password later to keep it, and its games.")}
              </p>
            `
      }
      <p>
        <button type="button" class="link" onClick=${() => setMember(!member)}>
          ${member ? t("I am new here") : t("I have a password")}
        </button>
      </p>
    <//>
  `;
}
