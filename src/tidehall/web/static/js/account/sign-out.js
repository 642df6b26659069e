import { useAction } from "../components/action.js";
import { ConfirmDialog, DialogButton } from "../components/dialog.js";
import { remove } from "../lib/api.js";
import { accountChanged } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { stopPush } from "./push.js";

export async function refreshAndGoHome() {
  await accountChanged();
  navigate("/");
}

/** @param {{guest: boolean}} props */
export function SignOut({ guest }) {
  const act = useAction();
  const signOut = () =>
    stopPush()
      .then(() => remove("/session"))
      .then(refreshAndGoHome);
  if (!guest)
    return html`
      <button class="button" onClick=${() => act(signOut)}>${t("Sign out")}</button>
    `;
  /** @param {() => void} close */
  const warning = (close) => html`
    <${ConfirmDialog}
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
    <${DialogButton} dialog=${warning}>${t("Sign out")}<//>
  `;
}
