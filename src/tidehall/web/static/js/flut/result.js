import { Icon } from "../components/icons.js";
import { headline, namesOf } from "../game/players.js";
import { ResultCard } from "../game/result-card.js";
import { number, signed, t, tn } from "../lib/i18n.js";
import { html, range } from "../lib/ui.js";
import { PlayerCell } from "./standings.js";
import { endInWords } from "./words.js";

/** @param {{view: FlutView, next?: Children}} props */
export function Result({ view, next }) {
  const { bonus = 0, deduction = 0 } = view.outcome ?? {};
  const seats = range(view.players.length).sort((a, b) => view.points[b] - view.points[a]);
  const hall = view.entered_hall;
  return html`
    <${ResultCard} view=${view} data-seat=${view.winners[0]}>
      <h2>
        <${Icon} name="crown" />
        ${headline(view)}
      </h2>
      <p>${endInWords(view)}</p>
      <table class="points">
        <thead>
          <tr>
            <th scope="col"><span class="visually-hidden">${t("Player")}</span></th>
            <th scope="col">${t("Full")}</th>
            <th scope="col">
              <span class="when-roomy">${t("Bonus, deduction")}</span>
              <span class="when-narrow" aria-hidden="true">±</span>
            </th>
            <th scope="col">${t("Points")}</th>
          </tr>
        </thead>
        <tbody>
          ${seats.map(
            (seat) => html`
              <tr>
                <${PlayerCell} view=${view} seat=${seat} />
                <td>${view.standings[seat].thirds[2]}</td>
                <td>
                  ${
                    view.winners.includes(seat) &&
                    html`
                      <span class="gain">${signed(bonus)}</span>
                    `
                  }
                  ${
                    view.losers.includes(seat) &&
                    html`
                      <span class="loss">${signed(-deduction)}</span>
                    `
                  }
                </td>
                <td>${number(view.points[seat])}</td>
              </tr>
            `,
          )}
        </tbody>
      </table>
      ${
        hall.length > 0 &&
        html`
          <p class="honour">
            ${tn(
              "{names} enters the Hall of Flut! The rankings start again.",
              "{names} enter the Hall of Flut! The rankings start again.",
              hall.length,
              { names: namesOf(view, hall) },
            )}
          </p>
        `
      }
      ${
        view.id &&
        !view.counted &&
        html`
          <p class="hint">${whyNotScored(view)}</p>
        `
      }
      ${next}
      ${
        view.id &&
        html`
          <a class="button" href="/games/${view.id}/review">
            <${Icon} name="chart" />
            ${t("Review with the coach")}
          </a>
        `
      }
    <//>
  `;
}

/** @param {FlutView} view */
function whyNotScored(view) {
  if (view.voided) return t("The operator has voided this game.");
  if (view.practice) return t("A practice game, so it is not in the scores.");
  return t("Given up before a third of the buckets were full, so it is not in the scores.");
}
