// Giving a name, or signing in. A public house asks only when an action needs an account.

import { Dialog } from "../components/dialog.js";
import { NameField, TextField } from "../components/fields.js";
import { Form } from "../components/form.js";
import { post } from "../lib/api.js";
import { accountChanged, club, me, refreshClub, refreshMe } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { signal } from "../lib/signal.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { ForgottenPassword } from "./forgotten-password.js";

/** Set while the dialog is open. `done` resumes the action that needed an account. */
const pending = signal(
  /** @type {{done: (entered: boolean) => void, member: boolean} | null} */ (null),
);

/** Whether this tab is signing in just now, so that the new account is no other tab's doing. */
let entering = false;

/** Resolves once the visitor is signed in. If they cancel, it rejects with an empty message. */
export async function ensureName(member = false) {
  if (!me.get()) await refreshMe();
  if (me.get()) return;
  const entered = await new Promise((done) => pending.set({ done, member }));
  pending.set(null);
  if (!entered) throw new Error("");
}

export function SignInDialog() {
  const asked = pending.use();
  const account = me.use();
  // A name given in another tab answers the question, but should start nothing in this one.
  useEffect(() => {
    if (account && !entering) asked?.done(false);
  }, [account]);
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

/** @param {string} path @param {object} body */
export async function enter(path, body) {
  entering = true;
  try {
    await post(path, { ...body, cookie: true });
    await accountChanged();
  } finally {
    entering = false;
  }
}

/**
 * `onNewcomer` is for a page that has its own way to sign up.
 * @param {{label: string, member?: boolean, onEntered?: (member: boolean) => void,
 *   onNewcomer?: () => void}} props
 */
export function SignInForm({ label, member: atFirst = false, onEntered, onNewcomer }) {
  const [member, setMember] = useState(atFirst);
  const [forgotten, setForgotten] = useState(false);
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [invitation, setInvitation] = useState("");
  const closed = club.use().sign_up === "invite";
  const submit = async () => {
    await enter(member ? "/session" : "/guests", { name, password, invitation }).catch(
      async (refusal) => {
        // The house was closed after this page had loaded.
        if (refusal.code === "invitation_needed") await refreshClub();
        throw refusal;
      },
    );
    onEntered?.(member);
  };
  if (forgotten) {
    return html`
      <${ForgottenPassword} name=${name} onBack=${() => setForgotten(false)} />
    `;
  }
  const forNewcomer = html`
    ${
      closed &&
      html`
        <${TextField}
          label=${t("Your invitation’s code or link")}
          required
          maxlength="500"
          autocomplete="off"
          autocapitalize="none"
          spellcheck=${false}
          value=${invitation}
          onChange=${setInvitation}
        />
      `
    }
    <p class="hint">
      ${closed ? t("Add a password later to keep your name, and its games.") : t("A name is all it takes. Add a password later to keep it, and its games.")}
    </p>
  `;
  const newcomer = closed ? t("I have an invitation") : t("I am new here");
  return html`
    <${Form} label=${member ? t("Sign in") : label} onSubmit=${submit}>
      <${OwnName} value=${name} onChange=${setName} />
      ${
        member
          ? html`
              <${OwnPassword} value=${password} onChange=${setPassword} />
            `
          : forNewcomer
      }
      <p class="other-ways-in">
        <button type="button" class="link" onClick=${onNewcomer ?? (() => setMember(!member))}>
          ${member ? newcomer : t("I have a password")}
        </button>
        <button type="button" class="link" hidden=${!member} onClick=${() => setForgotten(true)}>
          ${t("Forgot password?")}
        </button>
      </p>
    <//>
  `;
}

/** @typedef {{value: string, onChange: (value: string) => void}} FieldProps */

/** @param {FieldProps} props */
export const OwnName = (props) => html`
  <${NameField} label=${t("Your name")} required autofocus autocomplete="username" ...${props} />
`;

/** @param {FieldProps} props */
export const OwnPassword = (props) => html`
  <${TextField}
    label=${t("Password")}
    type="password"
    required
    autocomplete="current-password"
    ...${props}
  />
`;
