// For someone who has come to their own game, as from a mail, without being signed in to it.

import { useAction } from "../components/action.js";
import { DialogButton } from "../components/dialog.js";
import { me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { ensureName } from "./sign-in.js";
import { SwitchAccount } from "./switch.js";

/** @param {{view: View}} props A running game in which the viewer has no seat. */
export function SignInToPlay({ view }) {
  const act = useAction();
  const account = me.use();
  // A daily game or a tournament's sends mail, which may be opened in a browser with its own guest.
  if (account && !(account.guest && (view.table || view.event))) return null;
  const label = t("Sign in to play");
  const switchAccount = (/** @type {() => void} */ close) => html`
    <${SwitchAccount} guest=${account?.name} onClose=${close} />
  `;
  return html`
    <div class="sign-in-to-play">
      <span>${t("Is this your game?")}</span>
      ${
        account
          ? html`
              <${DialogButton} class="button small" dialog=${switchAccount}>${label}<//>
            `
          : html`
              <button class="button small primary" onClick=${() => act(() => ensureName(true))}>
                ${label}
              </button>
            `
      }
    </div>
  `;
}
