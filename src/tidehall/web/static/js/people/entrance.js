// Giving a name, or signing in. A public house asks the moment it first needs to know.

import { post } from "../api.js";
import { me, refreshMe } from "../house.js";
import { t } from "../i18n.js";
import { Dialog, Form } from "../parts/dialog.js";
import { NameField, TextField } from "../parts/fields.js";
import { signal } from "../signal.js";
import { html, useState } from "../ui.js";

/** Whoever waits for the open dialog's outcome. */
const asking = signal(
  /** @type {{done: (entered: boolean) => void, member: boolean} | null} */ (null),
);

/** Resolves once the visitor is someone. If they back out, it fails without a message. */
export async function ensureName(member = false) {
  if (me.get()) return;
  const entered = await new Promise((done) => asking.set({ done, member }));
  asking.set(null);
  if (!entered) throw new Error("");
}

export function EntranceDialog() {
  const asked = asking.use();
  if (!asked) return null;
  return html`
    <${Dialog} title=${t("Who are you?")} onClose=${() => asked.done(false)}>
      <${Entrance}
        member=${asked.member}
        label=${t("Come in")}
        onEntered=${() => asked.done(true)}
      />
    <//>
  `;
}

/** @param {{label: string, member?: boolean, onEntered?: () => void}} props */
export function Entrance({ label, member: atFirst = false, onEntered }) {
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
