import { tn } from "../lib/i18n.js";
import { classes, html, range } from "../lib/ui.js";
import * as words from "./words.js";

const PAIRS = 11;
/** How far the board is cleared, and its open letters without the gaps. */
export function Progress(/** @type {{scene: ConfluxScene}} */ { scene: { view, letters } }) {
  const anyLetter = letters.some((cells) => cells?.trim());
  return html`
    <section class="so-far card">
      <p class="hint">
        ${tn("{n} pair left", "{n} pairs left", view.pairs_left)}
        <span class="pips" aria-hidden="true">
          ${range(PAIRS).map(
            (n) => html`
              <i class=${classes(n < view.pairs_left && "left")} />
            `,
          )}
        </span>
      </p>
      ${
        anyLetter &&
        html`
          <p class="letters-so-far">${words.lettersInWords(letters)}</p>
        `
      }
    </section>
  `;
}
