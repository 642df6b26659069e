// A member's name, which leads to their page.

import { house } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** What the house calls someone who has deleted their account. Nobody can take this name. */
export const FORMER_PLAYER = "(deleted)";

/** A name in the page's language. Only that one is translated. @param {string} name */
export const shownName = (name) => (name === FORMER_PLAYER ? t("(deleted)") : name);

/**
 * A name as one part of a path. A browser would read "." and ".." as folders, so they get a space,
 * which the house ignores.
 * @param {string} name
 */
export const nameInPath = (name) => encodeURIComponent(/^\.\.?$/.test(name) ? `${name} ` : name);

/** @param {string} name */
export const playerPath = (name) => `/players/${nameInPath(name)}`;

/** Whether a ledger's names are those of members. In an account's own they are whatever was typed. */
export const namesMembers = (/** @type {string} */ ledger) => ledger !== "own";

/**
 * It is only the name for someone who is no `member`, and in a private house, which has none.
 * @param {{name: string, member?: boolean}} props
 */
export function PlayerLink({ name, member = true }) {
  const written = html`
    <bdi>${shownName(name)}</bdi>
  `;
  return house.public && member && name !== FORMER_PLAYER
    ? html`
        <a class="player-link" href=${playerPath(name)}>${written}</a>
      `
    : written;
}
