// Exporting and deleting the account.

import { ConfirmDialog, DialogButton } from "../components/dialog.js";
import { Icon } from "../components/icons.js";
import { API, request } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";
import { CurrentPassword } from "./password.js";
import { refreshAndGoHome } from "./sign-out.js";

/** @param {{guest: boolean}} props */
export function PersonalData({ guest }) {
  const [password, setPassword] = useState("");
  const erase = () => request("DELETE", "/me", { password }).then(refreshAndGoHome);
  /** @param {() => void} close */
  const warning = (close) => html`
    <${ConfirmDialog}
      title=${t("Delete your account?")}
      label=${t("Delete for good")}
      danger
      action=${erase}
      onClose=${close}
    >
      <p>
        ${t("You resign every running game. Your messages, scores, phrase packs and local games are erased. Games with other people stay, without your name.")}
      </p>
      ${
        !guest &&
        html`
          <${CurrentPassword} value=${password} onChange=${setPassword} />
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
        <${DialogButton} class="button quiet" dialog=${warning}>
          <${Icon} name="bin" />
          ${t("Delete the account")}
        <//>
      </div>
    </section>
  `;
}
