import { classes, html } from "../lib/ui.js";

const COLOURS = 6;

/**
 * @typedef {object} NameTag
 * @property {string} name
 * @property {number} [key] Needed where two can have the same name.
 * @property {number} [colour] Any whole number, which picks one of the seats' colours.
 * @property {string} [note]
 * @property {boolean} [faint]
 */

/** Names side by side. Each pops in as it comes. @param {{tags: NameTag[]}} props */
export const NameTags = ({ tags }) => html`
  <ul class="tv-tags">
    ${tags.map(
      ({ name, key, colour, note, faint }) => html`
        <li
          key=${key ?? name}
          class=${classes("tv-pop", faint && "faint")}
          data-seat=${colour === undefined ? undefined : colour % COLOURS}
        >
          <bdi>${name}</bdi>
          ${
            note &&
            html`
              <small>${note}</small>
            `
          }
        </li>
      `,
    )}
  </ul>
`;
