// A guest signs in to an account with a password, which leaves the guest behind.

import { ConfirmDialog } from "../components/dialog.js";
import { useFetched } from "../lib/fetching.js";
import { t, tn } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";
import { stopPush } from "./push.js";
import { enter, OwnName, OwnPassword } from "./sign-in.js";

/** @param {{guest: string, onClose: () => void}} props */
export function SwitchAccount({ guest, onClose }) {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const unfinished = useFetched("/games?status=open&limit=100").data?.games.length;
  const signIn = async () => {
    await enter("/session", { name, password, replace_guest: true });
    // The guest's notices stop by themselves if this fails, when its games have ended.
    await stopPush().catch(() => {});
  };
  return html`
    <${ConfirmDialog}
      title=${t("Sign in to your account")}
      label=${t("Sign in")}
      action=${signIn}
      onClose=${onClose}
    >
      <${OwnName} value=${name} onChange=${setName} />
      <${OwnPassword} value=${password} onChange=${setPassword} />
      <p class=${unfinished ? "notice" : "hint"}>
        ${t("You cannot come back to the guest “{name}”, which has no password.", { name: guest })}${" "}
        ${unfinished > 0 && tn("It has {n} unfinished game.", "It has {n} unfinished games.", unfinished)}
      </p>
    <//>
  `;
}
