// The games' names, and the heading of a page that exists once for each game.

import { LinkSwitch } from "../components/link-switch.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/**
 * A page's title, with a switch between the two games' versions of it.
 * @param {{title: string, section: string, game: string, more?: string[][]}} props `more` are
 *   further pages for the switch.
 */
export function GameHeading({ title, section, game, more = [] }) {
  const options = [...Object.entries(GAME_NAMES), ...more];
  return html`
    <div class="page-heading">
      <h1>${title}</h1>
      <${LinkSwitch} label=${t("Game")} base="/${section}" current=${game} options=${options} />
    </div>
  `;
}

export const GAME_NAMES = { conflux: "CONFLUX", flut: "Flut!" };
