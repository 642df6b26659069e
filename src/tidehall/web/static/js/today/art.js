// The small picture of one of the day's puzzles, with a mark once it is finished.

import { Icon } from "../components/icons.js";
import { Bucket } from "../flut/bucket.js";
import { html } from "../lib/ui.js";

/** @param {{game: GameKind, state?: string}} props */
export const PuzzleArt = ({ game, state }) => html`
  <span class="today-art ${game}-art" aria-hidden="true">
    ${
      game === "flut"
        ? html`
            <span data-seat="0"><${Bucket} level=${2} owner=${0} /></span>
          `
        : html`
            <span class="today-squares">
              <i />
              <b>?</b>
              <b>$</b>
              <i />
            </span>
          `
    }
    <span class="today-mark" data-state=${state}>
      <${Icon} name=${state === "failed" ? "close" : "check"} />
    </span>
  </span>
`;
