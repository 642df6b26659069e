// Boards as illustrations, which cannot be played on.

import { classes, html } from "../lib/ui.js";
import { Board } from "./board.js";

/**
 * A board from rows such as "a2 .. b1": the owner as a letter, then the level.
 * @param {...string} rows
 * @returns {Buckets}
 */
export function bucketsFromRows(...rows) {
  /** @param {(cell: string) => string | number} read */
  const each = (read) => rows.map((row) => row.split(" ").map(read).join(""));
  return {
    levels: each((cell) => (cell === ".." ? 0 : cell[1])),
    owners: each((cell) => (cell === ".." ? "." : "abcdef".indexOf(cell[0]))),
  };
}

/** @param {Partial<import("./board.js").BoardProps>} props */
export const FlutPicture = (props) => html`
  <span class="flut-picture"><${Board} borders vivid ...${props} /></span>
`;

const POSTER = bucketsFromRows(
  "b2 b3 b1 .. a1 .. c1",
  ".. b2 a1 a2 a3 a2 c2",
  "d1 .. .. a1 a3 a1 ..",
);

export const FlutPoster = () => html`
  <${FlutPicture} buckets=${POSTER} />
`;

/** @param {{view: FlutView}} props */
export function FlutThumbnail({ view }) {
  const owners = view.owners.join("");
  const width = `${Math.min(100, (100 * view.width) / view.height)}%`;
  return html`
    <span
      class=${classes("swatches flut-swatches", view.over && "over")}
      style=${{ "--columns": view.width, width }}
    >
      ${[...view.levels.join("")].map(
        (level, index) => html`
          <i data-level=${level} data-seat=${owners[index]} />
        `,
      )}
    </span>
  `;
}
