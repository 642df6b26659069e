import { API, remove, request } from "../api.js";
import { Holidays } from "../daily/holidays.js";
import { me, refreshMe } from "../house.js";
import { t } from "../i18n.js";
import { Form, Opener, Question } from "../parts/dialog.js";
import { TextField } from "../parts/fields.js";
import { Icon } from "../parts/icons.js";
import { toast } from "../parts/toast.js";
import { useAction } from "../requests.js";
import { navigate, useTitle } from "../router.js";
import { html, useState } from "../ui.js";
import { Entrance } from "./entrance.js";
import { forgetThisBrowser, Notices } from "./notices.js";
import { Tokens } from "./tokens.js";

export default function Account() {
  useTitle(t("Your account"));
  const account = me.use();
  if (!account) {
    return html`
      <section class="narrow card">
        <h1>${t("Welcome")}</h1>
        <${Entrance} member label=${t("Come in")} onEntered=${() => navigate("/")} />
      </section>
    `;
  }
  return html`
    <div class="page-heading">
      <h1><bdi>${account.name}</bdi></h1>
      <${SignOut} guest=${account.guest} />
    </div>
    <div class="scores">
      <div class="column">
        <${Password} key=${account.guest} account=${account} />
        <${Notices} />
      </div>
      <div class="column">
        <${Holidays} />
        <${Tokens} />
        <${OwnData} guest=${account.guest} />
      </div>
    </div>
  `;
}

async function goHome() {
  await refreshMe();
  navigate("/");
}

/** @param {{guest: boolean}} props */
function SignOut({ guest }) {
  const act = useAction();
  const signOut = () =>
    forgetThisBrowser()
      .then(() => remove("/session"))
      .then(goHome);
  if (!guest)
    return html`
      <button class="button" onClick=${() => act(signOut)}>${t("Sign out")}</button>
    `;
  /** @param {() => void} close */
  const warning = (close) => html`
    <${Question}
      title=${t("Sign out without a password?")}
      label=${t("Sign out")}
      danger
      action=${signOut}
      onClose=${close}
    >
      <p>
        ${t("You could not come back to this name or its games. Add a password first to keep them.")}
      </p>
    <//>
  `;
  return html`
    <${Opener} dialog=${warning}>${t("Sign out")}<//>
  `;
}

/** @param {{value: string, onChange: (value: string) => void}} props */
const PresentPassword = (props) => html`
  <${TextField}
    label=${t("Present password")}
    type="password"
    required
    autocomplete="current-password"
    ...${props}
  />
`;

/** @param {{account: Me}} props */
function Password({ account: { name, guest } }) {
  const [password, setPassword] = useState("");
  const [wanted, setWanted] = useState("");
  const save = async () => {
    await request("PUT", "/me/password", { password, new_password: wanted });
    setPassword("");
    setWanted("");
    toast(t("Your password is saved."));
    await refreshMe();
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
                <${PresentPassword} value=${password} onChange=${setPassword} />
              `
        }
        <${TextField}
          label=${t("New password, 8 characters or more")}
          type="password"
          required
          minlength="8"
          autocomplete="new-password"
          value=${wanted}
          onChange=${setWanted}
        />
      <//>
    </section>
  `;
}

/** @param {{guest: boolean}} props */
function OwnData({ guest }) {
  const [password, setPassword] = useState("");
  const erase = () => request("DELETE", "/me", { password }).then(goHome);
  /** @param {() => void} close */
  const warning = (close) => html`
    <${Question}
      title=${t("Delete your account?")}
      label=${t("Delete for good")}
      danger
      action=${erase}
      onClose=${close}
    >
      <p>
        ${t("You resign every running game. Your posts, scores, packs and own games are erased, and games with other people stay without your name.")}
      </p>
      ${
        !guest &&
        html`
          <${PresentPassword} value=${password} onChange=${setPassword} />
        `
      }
    <//>
  `;
  return html`
    <section class="card">
      <h2>${t("Your data")}</h2>
      <div class="buttons">
        <a class="button" href="${API}/me/export" download="tidehall-account.json">
          <${Icon} name="download" />
          ${t("Export everything")}
        </a>
        <${Opener} class="button quiet" dialog=${warning}>
          <${Icon} name="bin" />
          ${t("Delete the account")}
        <//>
      </div>
    </section>
  `;
}
