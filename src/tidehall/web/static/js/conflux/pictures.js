// Boards that are only there to be looked at.

import { Grid } from "../parts/grid.js";
import { html } from "../ui.js";
import { squareProps } from "./panel.js";

/**
 * Each square is its number while covered, a card such as "$400", "$wild" or "$take" while face
 * up, or its two cells once open.
 * @param {{rows: (number | string)[][]}} props
 */
export function ConfluxPicture({ rows }) {
  /** @param {number} x @param {number} y */
  function cell(x, y) {
    const shown = rows[y][x];
    if (typeof shown === "number") return squareProps({ number: shown });
    if (!shown.startsWith("$")) return squareProps({ number: 0, cells: shown });
    const card = shown.slice(1);
    return squareProps({
      number: 0,
      face: { square: 0, card, take: card === "take" ? 500 : null },
    });
  }
  const width = rows[0].length;
  return html`
    <div class="conflux-board" style=${{ "--columns": width }}>
      <${Grid} width=${width} height=${rows.length} cell=${cell} />
    </div>
  `;
}

const POSTER = [
  ["A ", "PE", 3, "NY", 5],
  [6, "$700", " R", 9, "$700"],
  ["UR", 12, 13, "OU", 15],
];

export const ConfluxPoster = () => html`
  <${ConfluxPicture} rows=${POSTER} />
`;

/** @param {{view: ConfluxView}} props */
export const ConfluxThumbnail = ({ view }) => html`
  <span class="swatches">
    ${view.letters.map(
      (_, index) => html`
        <i class=${view.cleared.includes(index + 1) ? "open" : ""} />
      `,
    )}
  </span>
`;
