// The drawing of one bucket.

import { SYMBOLS } from "../game/emblem.js";
import { html } from "../lib/ui.js";

const PAIL = "M8 12h32l-3.7 29.3Q36 44 33 44H15q-3 0-3.3-2.7z";
const LIQUID = "M0 0q4-2 8 0t8 0 8 0 8 0 8 0 8 0v40H0z";

/**
 * `previewed` is what a filling would make of it, and is drawn behind what is really there.
 * @param {{level: number, owner?: number, previewed?: {level: number, owner: number}}} props
 */
export const Bucket = ({ level, owner, previewed }) => html`
  <svg class="bucket" viewBox="0 0 48 48" aria-hidden="true">
    <path class="handle" d="M9.5 12C11 0 37 0 38.5 12" />
    <path class="inside" d=${PAIL} />
    <g clip-path="url(#pail)">
      ${
        previewed &&
        html`
          <path
            key="previewed"
            class="liquid after-fill"
            data-seat=${previewed.owner}
            data-level=${previewed.level}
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
      previewed &&
      previewed.owner !== owner &&
      html`
        <path
          class="after-fill-symbol"
          data-seat=${previewed.owner}
          d=${SYMBOLS[previewed.owner]}
        />
      `
    }
  </svg>
`;
