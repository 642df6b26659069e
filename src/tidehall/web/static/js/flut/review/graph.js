// Each player's chance of winning after each move, as stacked bands.

import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

// A mark's size as a share of the graph's width on a phone, and how many fit one above another.
const MARK_WIDTH = 0.07;
const ROWS = 6;

/**
 * The row for each mark: the nearest to its height in which it hides no earlier one.
 * @param {{across: number, down: number}[]} marks From left to right, as shares of the graph.
 */
function rowsFor(marks) {
  /** Where the last mark in each row is. */
  const taken = Array.from({ length: ROWS }, () => -1);
  return marks.map(({ across, down }) => {
    const distance = (/** @type {number} */ row) => Math.abs((row + 0.5) / ROWS - down);
    const [row] = [...taken.keys()]
      .filter((each) => across - taken[each] >= MARK_WIDTH)
      .sort((one, other) => distance(one) - distance(other));
    taken[row] = across;
    return row;
  });
}

/** @param {{review: Review, at: number, go: (to: number) => void}} props */
export function Graph({ review: { moments, turning_points }, at, go }) {
  const last = Math.max(1, moments.length - 1);
  /** How far down the picture a seat's band begins, from 0 to 1. Seat 0 is at the bottom. */
  const edge = (/** @type {number} */ move, /** @type {number} */ seat) =>
    1 - moments[move].chances.slice(0, seat + 1).reduce((sum, chance) => sum + chance, 0);
  /** @param {number} seat */
  const band = (seat) =>
    `M0 1${moments.map((_, move) => `L${move} ${edge(move, seat).toFixed(3)}`).join("")}V1z`;
  /** @param {PointerEvent} event */
  const seek = (event) => {
    const { left, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    if (event.buttons) go(Math.round(((event.clientX - left) / width) * last));
  };
  const across = (/** @type {number} */ move) => `${(100 * move) / last}%`;
  const seats = [...moments[0].chances.keys()].reverse();
  /** On the line between two players' bands, or else in the middle of the mover's. */
  const height = (/** @type {TurningPoint} */ { move, seat }) =>
    seats.length === 2 ? edge(move, 0) : (edge(move, seat) + edge(move, seat - 1)) / 2;
  const rows = rowsFor(
    turning_points.map((point) => ({ across: point.move / last, down: height(point) })),
  );
  return html`
    <div
      class="graph"
      role="img"
      aria-label=${t("A graph of the chance of winning after each move")}
      onPointerDown=${seek}
      onPointerMove=${seek}
    >
      <svg viewBox="0 0 ${last} 1" preserveAspectRatio="none">
        ${seats.map(
          (seat) => html`
            <path data-seat=${seat} d=${band(seat)} />
          `,
        )}
        ${
          seats.length === 2 &&
          html`
            <path class="level-line" d="M0 0.5H${last}" />
          `
        }
      </svg>
      <b style=${{ left: across(at) }} />
      ${turning_points.map(
        (point, index) => html`
          <i style=${{ left: across(point.move), top: `${(100 * (rows[index] + 0.5)) / ROWS}%` }}>
            ${index + 1}
          </i>
        `,
      )}
    </div>
  `;
}
