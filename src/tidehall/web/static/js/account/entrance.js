// What a stranger sees of a house by invitation, in place of any page that is for members.

import { club } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { SignInForm } from "./sign-in.js";
import { WelcomeText } from "./welcome-text.js";

/** The rules, and the pages that come with a secret or a party's code. @param {string} address */
export const isForStrangers = (address) =>
  /^\/(rules|link|invite|mail)\/|^\/party(\/[^/]+)?$/.test(address);

export function Entrance() {
  useTitle(t("Sign in"));
  return html`
    <section class="narrow card">
      <h1><bdi>${club.use().name}</bdi></h1>
      <${WelcomeText} />
      <p class="hint">${t("This house is by invitation.")}</p>
      <${SignInForm} member label=${t("Come in")} />
      <p><a href="/party">${t("Join a party with its code")}</a></p>
    </section>
  `;
}
