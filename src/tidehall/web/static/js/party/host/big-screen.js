// For a host who has opened a party on a phone.

import { Dialog } from "../../components/dialog.js";
import { house } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

export const onPhone = () => house.public && matchMedia("(width < 44rem)").matches;

/** @param {string} code */
export const stagePath = (code) => `/party/${code}/stage`;

/** @param {{code: string, onClose: () => void}} props */
export const BigScreenDialog = ({ code, onClose }) => html`
  <${Dialog} title=${t("Put the stage on the big screen")} onClose=${onClose}>
    <div class="big-screen">
      <p>${t("Open this address in the browser of a TV or a laptop. It needs no sign-in.")}</p>
      <code>
        ${house.url.replace(/^https?:\/\//, "")}
        <wbr />
        ${stagePath(code)}
      </code>
      <p>${t("Then join from this phone, which has the host’s controls.")}</p>
      <a class="button primary" href="/party/${code}">${t("Join as the host")}</a>
      <p class="hint">${t("Or show the stage on this phone, and mirror its screen to the TV.")}</p>
      <a class="button" href=${stagePath(code)}>${t("Show the stage here")}</a>
    </div>
  <//>
`;
