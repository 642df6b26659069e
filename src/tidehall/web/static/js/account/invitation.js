// The page behind an invitation's link.

import { Form } from "../components/form.js";
import { Failure, FetchFailure, Loading } from "../components/states.js";
import { toast } from "../components/toast.js";
import { request } from "../lib/api.js";
import { useFetched } from "../lib/fetching.js";
import { accountChanged, club, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { navigate, useTitle } from "../lib/router.js";
import { html, useState } from "../lib/ui.js";
import { NewPassword } from "./password.js";
import { enter, OwnName } from "./sign-in.js";
import { WelcomeText } from "./welcome-text.js";

/** @param {{code: string}} props */
export default function Invitation({ code }) {
  useTitle(t("You are invited"));
  const account = me.use();
  const { name: houseName } = club.use();
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [joining, setJoining] = useState(false);
  const checked = useFetched(account ? null : `/invitation?${new URLSearchParams({ code })}`);
  const join = async () => {
    setJoining(true);
    try {
      await enter("/guests", { name, invitation: code });
      if (password) await savePassword(password);
      navigate("/", { replace: true });
    } finally {
      setJoining(false);
    }
  };
  if (account && !joining) {
    const message = t("You are here as {name}, and need no invitation.", { name: account.name });
    return html`
      <${Failure} title=${t("You are a member already")} message=${message} />
    `;
  }
  if (checked.error?.code === "bad_invitation") {
    return html`
      <${Failure} title=${t("This invitation does not work")} message=${checked.error.message}>
        <a class="button primary" href="/account">${t("Sign in")}</a>
      <//>
    `;
  }
  if (!checked.data && !joining) {
    return html`
      <${checked.error ? FetchFailure : Loading} error=${checked.error} reload=${checked.reload} />
    `;
  }
  return html`
    <section class="narrow card">
      <h1>${t("You are invited to {house}", { house: houseName })}</h1>
      <${WelcomeText} />
      <${Form} label=${t("Join")} onSubmit=${join}>
        <${OwnName} value=${name} onChange=${setName} />
        <${NewPassword}
          label=${t("A password, if you like")}
          required=${false}
          value=${password}
          onChange=${setPassword}
        />
        <p class="hint">
          ${t("With 8 characters or more. Without a password, only this browser knows you.")}
        </p>
      <//>
      <p><a href="/account">${t("I am a member already")}</a></p>
    </section>
  `;
}

/** The account is there by now, so a failure only leaves it a guest's. @param {string} password */
const savePassword = (password) =>
  request("PUT", "/me/password", { new_password: password }).then(accountChanged, () =>
    toast(t("Your password was not saved. Add it on your account page.")),
  );
