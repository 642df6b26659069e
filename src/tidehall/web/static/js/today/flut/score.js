// What there is to know before the first move: who is who, the score, and the unusual rules.

import { Icon } from "../../components/icons.js";
import { Emblem } from "../../game/emblem.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { fullBuckets, goalInWords, solverSeat, variantsOf } from "./words.js";

/** @param {{view: FlutView, failed: boolean}} props */
export function Score({ view, failed }) {
  const own = solverSeat(view);
  /** @param {number} seat @param {string} name */
  const side = (seat, name) => html`
    <p data-seat=${seat}>
      <${Emblem} seat=${seat} />
      <span>${name}</span>
      <strong>${fullBuckets(view, seat)}</strong>
    </p>
  `;
  /** @param {number} seat */
  const share = (seat) => html`
    <i
      data-seat=${seat}
      style=${{ width: `${(100 * fullBuckets(view, seat)) / (view.width * view.height)}%` }}
    />
  `;
  return html`
    <div class="problem-score card" role="group" aria-label=${t("Full buckets")}>
      <div class="problem-sides">${side(own, t("You"))}${side(1 - own, t("Computer"))}</div>
      <div class="problem-race" aria-hidden="true">${share(own)}${share(1 - own)}</div>
      <p class="problem-goal">${goalInWords(view, failed)}</p>
      ${variantsOf(view).map(
        ({ icon, name, rule }) => html`
          <p class="problem-variant">
            <${Icon} name=${icon} />
            <span>
              <strong>${name}</strong>
              ${` ${rule}`}
            </span>
          </p>
        `,
      )}
    </div>
  `;
}
