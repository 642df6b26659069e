// Boards as illustrations, which cannot be played on.

import { Grid } from "../components/grid.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { squareProps } from "./square.js";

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

export function ConfluxPoster() {
  const [a, b, c, d, e, f] = t("A |PE|NY| R|UR|OU").split("|");
  const rows = [
    [a, b, 3, c, 5],
    [6, "$700", d, 9, "$700"],
    [e, 12, 13, f, 15],
  ];
  return html`
    <${ConfluxPicture} rows=${rows} />
  `;
}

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
