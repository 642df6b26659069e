// The drawing over a board: a line (jet) for each spill, and a mark (gate) where one wraps.

import { html } from "../lib/ui.js";
import { placeOf } from "./position.js";

// From the middle of a cell. Any further out, a gate would cover the name of its column or row.
const TO_THE_GATE = 0.41;

/**
 * A spill's path, measured in cells. One that wraps leaves by an edge and enters at the opposite one.
 * @param {Spill} spill
 */
function pathOf({ source, bucket }) {
  const [from, to] = [placeOf(source), placeOf(bucket)].map((at) => at.map((n) => n + 0.5));
  const step = [0, 1].map((axis) => {
    const distance = to[axis] - from[axis];
    return Math.abs(distance) > 1 ? -Math.sign(distance) : distance;
  });
  return {
    from,
    to,
    exit: from.map((n, axis) => n + step[axis] * TO_THE_GATE),
    entry: to.map((n, axis) => n - step[axis] * TO_THE_GATE),
    degrees: (Math.atan2(step[1], step[0]) * 180) / Math.PI,
  };
}

/** @param {number[]} from @param {number[]} to @param {string} [leg] */
const jet = (from, to, leg = "") => html`
  <path class="jet ${leg}" pathLength="1" d="M${from.join(" ")}L${to.join(" ")}" />
`;

/** @param {number[]} at @param {number} degrees */
const gate = (at, degrees) => html`
  <g class="gate" transform="translate(${at.join(" ")}) rotate(${degrees})">
    <circle r="0.15" />
    <path d="M-.03-.07L.04 0-.03.07" />
  </g>
`;

/**
 * @param {{width: number, height: number, seat?: number, running?: Spill[], wrapped: Spill[]}} props
 */
export const Spills = ({ width, height, seat, running = [], wrapped }) => html`
  <svg class="spills" data-seat=${seat} viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <g>
      ${running.map((spill) => {
        const { from, to, exit, entry } = pathOf(spill);
        const jets = spill.wraps ? [jet(from, exit, "out"), jet(entry, to, "in")] : jet(from, to);
        return html`
          <g key="${spill.source}-${spill.bucket}">${jets}</g>
        `;
      })}
    </g>
    ${wrapped.map(pathOf).map((way) => [gate(way.exit, way.degrees), gate(way.entry, way.degrees)])}
  </svg>
`;
