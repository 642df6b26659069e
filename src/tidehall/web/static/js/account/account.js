import { DialogButton } from "../components/dialog.js";
import { me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { cameFrom, navigate, useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { Holidays } from "./holidays.js";
import { LinkedBoards } from "./linked-boards.js";
import { Notices } from "./notices.js";
import { Password } from "./password.js";
import { PersonalData } from "./personal-data.js";
import { SignInForm } from "./sign-in.js";
import { SignOut } from "./sign-out.js";
import { SwitchAccount } from "./switch.js";
import { Tokens } from "./tokens.js";
import { Privacy } from "./visibility.js";
import { WaitingReports } from "./waiting-reports.js";

const goBack = () => navigate(cameFrom.get() || "/", { replace: true });

export default function Account() {
  useTitle(t("Your account"));
  const account = me.use();
  if (!account) {
    return html`
      <section class="narrow card">
        <h1>${t("Welcome")}</h1>
        <${SignInForm} member label=${t("Come in")} onEntered=${goBack} />
      </section>
    `;
  }
  const switchAccount = (/** @type {() => void} */ close) => html`
    <${SwitchAccount} guest=${account.name} onClose=${close} />
  `;
  return html`
    <div class="page-heading">
      <h1><bdi>${account.name}</bdi></h1>
      <div class="buttons">
        ${
          account.owner &&
          html`
            <a class="button primary" href=${account.reports ? "/club/posts" : "/club"}>
              ${t("Manage the house")}
              <${WaitingReports} />
            </a>
          `
        }
        <a class="button" href="/games">${t("Your games")}</a>
        ${
          account.guest &&
          html`
            <${DialogButton} dialog=${switchAccount}>${t("Sign in to another account")}<//>
          `
        }
        <${SignOut} guest=${account.guest} />
      </div>
    </div>
    <div class="scores">
      <div class="column">
        <${Password} key=${account.guest} account=${account} />
        <${Notices} />
        <${Privacy} />
      </div>
      <div class="column">
        <${Holidays} />
        <${LinkedBoards} account=${account} />
        <${Tokens} />
        <${PersonalData} guest=${account.guest} />
      </div>
    </div>
  `;
}
