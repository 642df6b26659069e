// The BBS that a player calls from.

import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** Below a name in a table of scores. @param {{name?: string | null}} props */
export const HomeBoard = ({ name }) =>
  name &&
  html`
    <small class="hint">
      <span class="visually-hidden">${t("BBS")}${": "}</span>
      <bdi>${name}</bdi>
    </small>
  `;
