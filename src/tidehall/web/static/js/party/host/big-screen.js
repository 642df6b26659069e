// For a host who has opened a party on a phone.

import { Dialog } from "../../components/dialog.js";
import { house } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { phonePath, stagePath } from "./paths.js";

/** @param {{code: string, onClose: () => void}} props */
export const BigScreenDialog = ({ code, onClose }) => html`
  <${Dialog} title=${t("Show the party on a big screen")} onClose=${onClose}>
    <div class="big-screen">
      <p>
        ${t("Open this address in the browser of a TV or a laptop. Sign in there only if someone without a phone is to play on it.")}
      </p>
      <code>
        ${house.url.replace(/^https?:\/\//, "")}
        <wbr />
        ${stagePath(code)}
      </code>
      <p>${t("Then run the evening from this phone, and play too if you like.")}</p>
      <a class="button primary" href=${phonePath(code)}>${t("Host from this phone")}</a>
      <p class="hint">${t("Or use this phone as the big screen, and mirror it to the TV.")}</p>
      <a class="button" href=${stagePath(code)}>${t("Show the big screen here")}</a>
    </div>
  <//>
`;
