// The drawing of one bucket.

import { SYMBOLS } from "../game/emblem.js";
import { html } from "../lib/ui.js";

const PAIL = "M8 12h32l-3.7 29.3Q36 44 33 44H15q-3 0-3.3-2.7z";
const LIQUID = "M0 0q4-2 8 0t8 0 8 0 8 0 8 0 8 0v40H0z";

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
    <path class="side" d=${PAIL} />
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
