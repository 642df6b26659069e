// The page behind a link that works once. Only its button acts, since scanners open every link.

import { Form } from "../components/form.js";
import { Failure, FetchFailure, Loading } from "../components/states.js";
import { toast } from "../components/toast.js";
import { useFetched } from "../lib/fetching.js";
import { club, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { navigate, useTitle } from "../lib/router.js";
import { html, useRef, useState } from "../lib/ui.js";
import { NewPassword } from "./password.js";
import { enter, OwnName, SignInForm } from "./sign-in.js";

/** @typedef {(body: object) => Promise<void>} Follow */

/** @param {{secret: string}} props */
export default function Link({ secret }) {
  const [following, setFollowing] = useState(false);
  // Signing in would fetch the link again, which by then is used up.
  const { data, error, reload } = useFetched(following ? null : `/links/${secret}`);
  // The form stays while the link is not being fetched.
  const shown = useRef(data);
  if (data || error) shown.current = data;
  const offer = shown.current;
  useTitle(offer?.purpose === "owner" ? t("Become the owner") : t("Sign in"));
  /** @type {Follow} */
  const follow = async (body) => {
    setFollowing(true);
    try {
      await enter(`/links/${secret}`, body);
    } catch (refusal) {
      setFollowing(false);
      throw refusal;
    }
    navigate(offer.purpose === "owner" ? "/club" : "/", { replace: true });
  };
  if (offer) {
    return html`
      <section class="narrow card">
        <${offer.purpose === "owner" ? FirstOwner : Member} offer=${offer} follow=${follow} />
      </section>
    `;
  }
  if (/^link_|^not_found$|^banned$/.test(error?.code ?? "")) {
    return html`
      <${Failure} title=${t("This link does not work")} message=${error?.message}>
        <a class="button primary" href="/account">${me.get() ? t("Your account") : t("Sign in")}</a>
      <//>
    `;
  }
  return html`
    <${error ? FetchFailure : Loading} error=${error} reload=${reload} />
  `;
}

/** @param {{follow: Follow}} props */
function FirstOwner({ follow }) {
  const account = me.use();
  const [signingIn, setSigningIn] = useState(false);
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const needsPassword = !account || account.guest;
  const submit = () =>
    follow({ ...(!account && { name }), ...(needsPassword && { new_password: password }) });
  const form = html`
    <${Form} label=${t("Become the owner")} onSubmit=${submit}>
      ${
        account
          ? html`
              <p>${t("You are signed in as {name}.", { name: account.name })}</p>
            `
          : html`
              <${OwnName} value=${name} onChange=${setName} />
            `
      }
      ${
        needsPassword &&
        html`
          <${NewPassword} value=${password} onChange=${setPassword} />
        `
      }
      <p hidden=${Boolean(account)}>
        <button type="button" class="link" onClick=${() => setSigningIn(true)}>
          ${t("I have a password")}
        </button>
      </p>
    <//>
  `;
  return html`
    <h1>${t("Become the owner of {house}", { house: club.use().name })}</h1>
    <p>
      ${t("An owner names the house, invites people and keeps order, from any browser. This link works once.")}
    </p>
    ${
      signingIn && !account
        ? html`
            <${SignInForm} member onNewcomer=${() => setSigningIn(false)} label=${t("Come in")} />
          `
        : form
    }
  `;
}

/** @param {{offer: Api["Offer"], follow: Follow}} props */
function Member({ offer, follow }) {
  const account = me.use();
  const [password, setPassword] = useState("");
  const { name } = offer;
  const required = offer.purpose === "password";
  const other = account?.name === name ? null : account;
  const submit = async () => {
    // The page has said what becomes of this guest, and of no other.
    await follow({ new_password: password || null, replace_guest: Boolean(other?.guest) });
    if (password) toast(t("Your password is saved."));
  };
  return html`
    <h1>
      ${required ? t("A new password for {name}", { name }) : t("Sign in as {name}", { name })}
    </h1>
    <${Form} label=${required ? t("Save and sign in") : t("Sign in")} onSubmit=${submit}>
      <input type="text" autocomplete="username" value=${name} hidden />
      <${NewPassword} required=${required} value=${password} onChange=${setPassword} />
      <p class="hint">
        ${!required && (offer.has_password ? t("Leave it empty to keep the current one.") : t("You can also go on without one."))}
        ${" "}${t("A new password signs your other devices out.")}
      </p>
      ${
        other &&
        html`
          <p class="notice">
            ${
              other.guest
                ? t("You cannot come back to the guest “{name}”, which has no password.", {
                    name: other.name,
                  })
                : t("This signs {name} out of this browser.", { name: other.name })
            }
          </p>
        `
      }
    <//>
  `;
}
