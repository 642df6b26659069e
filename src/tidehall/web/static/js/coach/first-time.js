// Offering a game's lesson, until this browser has seen the lesson or a game to its end.

import { t } from "../i18n.js";
import { Icon, IconButton } from "../parts/icons.js";
import { prefer, preferences } from "../preferences.js";
import { html } from "../ui.js";

/** @param {GameKind} game */
export function noteKnown(game) {
  const { known } = preferences.get();
  if (!known.includes(game)) prefer({ known: [...known, game] });
}

/** @param {{game: GameKind}} props */
export function FirstTime({ game }) {
  if (preferences.use().known.includes(game)) return null;
  return html`
    <p class="first-time">
      <a href="/learn/${game}">
        <${Icon} name="bulb" />
        ${t("First time? Learn it in a minute")}
      </a>
      <${IconButton} icon="close" label=${t("I know this game")} onClick=${() => noteKnown(game)} />
    </p>
  `;
}
