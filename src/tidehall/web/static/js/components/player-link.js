// A member's name, which leads to their page.

import { house } from "../lib/house.js";
import { html } from "../lib/ui.js";

/** @param {string} name */
export const playerPath = (name) => `/players/${encodeURIComponent(name)}`;

/** A private house has no members, so there it is only the name. @param {{name: string}} props */
export function PlayerLink({ name }) {
  const written = html`
    <bdi>${name}</bdi>
  `;
  return house.public
    ? html`
        <a class="player-link" href=${playerPath(name)}>${written}</a>
      `
    : written;
}
