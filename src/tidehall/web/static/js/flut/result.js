import { Icon } from "../components/icons.js";
import { RatingChanges } from "../game/members.js";
import { headline, namesOf } from "../game/players.js";
import { ResultCard } from "../game/result-card.js";
import { number, signed, t, tn } from "../lib/i18n.js";
import { html, range } from "../lib/ui.js";
import { PlayerCell } from "./standings.js";
import { endInWords } from "./words.js";

/** @param {{view: FlutView, ratings?: Api["GameRatings"], boardFirst?: boolean, next?: Children}} props */
export function Result({ view, ratings, boardFirst, next }) {
  const notScored = whyNotScored(view);
  const hall = view.entered_hall;
  return html`
    <${ResultCard} view=${view} boardFirst=${boardFirst} data-seat=${view.winners[0]}>
      <h2>
        <${Icon} name="crown" />
        ${headline(view)}
      </h2>
      <p>${endInWords(view)}</p>
      ${
        notScored
          ? html`
              <${NotScored} view=${view} label=${notScored} />
            `
          : html`
              <${Points} view=${view} ratings=${ratings} />
            `
      }
      <${RatingChanges} view=${view} ratings=${ratings} />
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
  if (view.voided) return t("not scored: voided");
  if (view.practice) return t("not scored: a practice game");
  return view.ended_early ? t("no points in the Rankings: ended too early") : "";
}

/** @param {{view: FlutView, label: string}} props */
function NotScored({ view, label }) {
  // Here "no points" would be read as the tournament's, which the card gives further down.
  if (view.event?.startsWith("tournament:") && !view.voided)
    return html`
      <p class="hint">${t("The game ended too early to count in the Rankings of Flut!.")}</p>
    `;
  const tooEarly = t(
    "A game gives points only if a third of the buckets are full before it is given up.",
  );
  const practice = view.played_on
    ? t("A game that goes on from the middle of another does not count.")
    : t("A game with a hint or an undo does not count.");
  const rule = view.practice ? practice : tooEarly;
  return html`
    <p class="not-scored">
      <strong>${label}</strong>
      <span class="hint">
        ${view.voided ? t("An owner of the house has voided this game.") : rule}
      </span>
    </p>
  `;
}

/** @param {{view: FlutView, ratings?: Api["GameRatings"]}} props */
function Points({ view, ratings }) {
  const { bonus = 0, deduction = 0 } = view.outcome ?? {};
  const seats = range(view.players.length).sort((a, b) => view.points[b] - view.points[a]);
  return html`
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
              <${PlayerCell} view=${view} seat=${seat} ratings=${ratings} hideRating />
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
  `;
}
