// Each player's chance of winning after each move, as stacked bands.

import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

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
  return html`
    <div
      class="graph"
      role="img"
      aria-label=${t("A graph of who stood better after each move")}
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
      ${turning_points.map(({ move, seat }, index) => {
        const height = seats.length === 2 ? edge(move - 1, 0) : edge(move - 1, seat);
        return html`
          <i style=${{ left: across(move - 1), "--down": height }}>${index + 1}</i>
        `;
      })}
    </div>
  `;
}
