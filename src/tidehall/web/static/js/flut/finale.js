// What lies over the board at a game's end: the titles of the replay, and then the winner.

import { Icon } from "../components/icons.js";
import { Emblem } from "../game/emblem.js";
import { WinnersConfetti } from "../game/finale.js";
import { headline, nameOf } from "../game/players.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { gains } from "./words.js";

/** Screen readers have heard of the flood and of the winner. @param {{scene: FlutScene}} props */
export function Finale({ scene: { view, finale, flood } }) {
  const words = headline(view);
  return html`
    <div
      class="flut-finale ${finale}"
      data-seat=${flood?.seat ?? view.winners[0]}
      aria-hidden="true"
    >
      ${
        flood &&
        finale === "rewinding" &&
        html`
          <div class="ribbon">
            <${Icon} name="again" />
            <strong>${t("The biggest flood")}</strong>
            <span>
              ${t("{name}, move {number}", { name: nameOf(view, flood.seat), number: flood.move })}
            </span>
          </div>
        `
      }
      ${
        flood &&
        finale === "flooding" &&
        html`
          <p class="replay-tag">
            <${Icon} name="again" />
            <bdi>${nameOf(view, flood.seat)}</bdi>
            <strong>${gains(flood)}</strong>
          </p>
        `
      }
      ${
        finale === "cheering" &&
        html`
          <div class="ribbon" style=${{ "--characters": words.length }}>
            <div class="crowned">
              <${Icon} name="crown" />
              ${view.winners.map(
                (seat) => html`
                  <${Emblem} seat=${seat} />
                `,
              )}
            </div>
            <strong>${words}</strong>
          </div>
          <${WinnersConfetti} view=${view} />
        `
      }
    </div>
  `;
}
