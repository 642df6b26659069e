// A bucket, and the symbols that tell its owners apart without colour.

import { html } from "../ui.js";

/** Circle, triangle, square, diamond, star and cross, about a centre at 0,0. */
const SYMBOLS = [
  "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0z",
  "M0-5.8L6 4.6H-6z",
  "M-4.5-4.5h9v9h-9z",
  "M0-6.4L5.4 0 0 6.4-5.4 0z",
  "M0-6.6L1.9-2.3 6.5-1.8 3.1 1.3 4 5.9 0 3.6-4 5.9-3.1 1.3-6.5-1.8-1.9-2.3z",
  "M-2-5.6h4V-2h3.6v4H2v3.6h-4V2h-3.6v-4H-2z",
];

const PAIL = "M8 12h32l-3.7 29.3Q36 44 33 44H15q-3 0-3.3-2.7z";
const LIQUID = "M0 0q4-2 8 0t8 0 8 0 8 0 8 0 8 0v40H0z";

/** A seat's symbol on its colour. @param {{seat: number}} props */
export const Emblem = ({ seat }) => html`
  <svg class="emblem" data-seat=${seat} viewBox="-11 -11 22 22" aria-hidden="true">
    <rect x="-11" y="-11" width="22" height="22" rx="7" />
    <path d=${SYMBOLS[seat]} />
  </svg>
`;

/**
 * `coming` is what a filling would make of it, and is drawn behind what is really there.
 * @param {{level: number, owner?: number, coming?: {level: number, owner: number}}} props
 */
export const Bucket = ({ level, owner, coming }) => html`
  <svg class="bucket" viewBox="0 0 48 48" aria-hidden="true">
    <path class="handle" d="M9.5 12C11 0 37 0 38.5 12" />
    <path class="inside" d=${PAIL} />
    <g clip-path="url(#pail)">
      ${
        coming &&
        html`
          <path
            key="coming"
            class="liquid coming"
            data-seat=${coming.owner}
            data-level=${coming.level}
            d=${LIQUID}
          />
        `
      }
      <path key="liquid" class="liquid" data-level=${level} d=${LIQUID} />
    </g>
    <path class="marks" d="M9.6 23.5h4M10.8 33.5h4" />
    <path class="wall" d=${PAIL} />
    <rect class="rim" x="5.5" y="10" width="37" height="4.4" rx="2.2" />
    ${
      owner !== undefined &&
      html`
        <path class="symbol" data-level=${level} d=${SYMBOLS[owner]} />
      `
    }
    ${
      coming &&
      coming.owner !== owner &&
      html`
        <path class="coming-symbol" data-seat=${coming.owner} d=${SYMBOLS[coming.owner]} />
      `
    }
  </svg>
`;
