import { html, range } from "../../lib/ui.js";

const OPEN_SQUARES = [1, 2, 7, 10, 13];
const PHONES = [
  { x: 10, y: 52, tilt: -12 },
  { x: 55, y: 64, tilt: -4 },
  { x: 99, y: 64, tilt: 4 },
  { x: 144, y: 52, tilt: 12 },
];

/** A big screen with phones round it. */
export const PartyPicture = () => html`
  <svg class="party-picture" viewBox="0 0 176 108" aria-hidden="true">
    <rect class="frame" x="38" y="3" width="100" height="56" rx="6" />
    ${range(15).map(
      (square) => html`
        <rect
          class=${OPEN_SQUARES.includes(square) ? "open" : "covered"}
          x=${45 + 17.6 * (square % 5)}
          y=${9.5 + 15 * Math.floor(square / 5)}
          width="15.6"
          height="13"
          rx="2.5"
        />
      `,
    )}
    ${PHONES.map(
      ({ x, y, tilt }, seat) => html`
        <g data-seat=${seat} transform="translate(${x} ${y}) rotate(${tilt} 11 19)">
          <rect class="handset" width="22" height="38" rx="5" />
          <circle class="open" cx="11" cy="22" r="5" />
          <path d="M8 5h6" />
        </g>
      `,
    )}
  </svg>
`;
