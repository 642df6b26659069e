// What stands beside the board: the players, the race, the last moves and the result.

import { Ending } from "../game/ending.js";
import { headline, namesOf, PlayerName } from "../game/players.js";
import { number, signed, t, tn } from "../i18n.js";
import { Icon } from "../parts/icons.js";
import { classes, html, range } from "../ui.js";
import { Emblem } from "./bucket.js";
import { LastAndNext } from "./daily.js";
import { endInWords, gains, leadInWords } from "./words.js";

/** @param {{view: FlutView, seat: number, children?: Children}} props */
const Who = ({ view, seat, children }) => html`
  <th scope="row">
    <span class="who">
      ${
        !view.local &&
        view.id &&
        html`
          <span class="own-mark">
            ${
              view.players[seat].yours &&
              html`
                <${Icon} name="forward" label=${t("you")} />
              `
            }
          </span>
        `
      }
      <${Emblem} seat=${seat} />
      <${PlayerName} view=${view} seat=${seat} />
      ${children}
    </span>
  </th>
`;

/** @param {{view: FlutView}} props */
export function Players({ view }) {
  // In a daily game many can be due at once, which the column "Next" says.
  const marked = (/** @type {number} */ seat) =>
    view.pace === "daily" ? view.players[seat].yours : view.due.includes(seat);
  return html`
    <table class="players ${view.pace}">
      <thead>
        <tr>
          <th scope="col">${t("Players")}</th>
          ${[t("Buckets at one third"), t("Buckets at two thirds"), t("Full buckets")].map(
            (title, index) => html`
              <th scope="col" title=${title} aria-label=${title}>${index + 1}/3</th>
            `,
          )}
          ${
            view.pace === "daily" &&
            html`
              <th scope="col" title=${t("Days since the last filling")}>${t("Last")}</th>
              <th scope="col" title=${t("When the next turn is due")}>${t("Next")}</th>
            `
          }
        </tr>
      </thead>
      <tbody>
        ${view.standings.map(
          ({ thirds, out, resigned }, seat) => html`
            <tr
              data-seat=${seat}
              class=${classes(marked(seat) && "due")}
              aria-current=${marked(seat)}
            >
              <${Who} view=${view} seat=${seat}>
                ${
                  (resigned || (out && !view.over)) &&
                  html`
                    <span class="tag">${resigned ? t("resigned") : t("is out")}</span>
                  `
                }
              <//>
              ${thirds.map(
                (count) => html`
                  <td>${count}</td>
                `,
              )}
              ${
                view.pace === "daily" &&
                html`
                  <${LastAndNext} view=${view} seat=${seat} />
                `
              }
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}

/** All the board's buckets as a bar, with a post where the leader gets out of reach. */
export function Race(/** @type {{view: FlutView}} */ { view }) {
  const size = view.width * view.height;
  const full = view.standings.map((standing) => standing.thirds[2]);
  const [first, ...others] = range(full.length).sort(
    (a, b) => Number(b === view.lead?.seat) - Number(a === view.lead?.seat) || full[b] - full[a],
  );
  /** @param {number} count */
  const share = (count) => `${(100 * count) / size}%`;
  /** @param {number} seat */
  const stretch = (seat) => html`
    <i data-seat=${seat} style=${{ width: share(full[seat]) }} />
  `;
  return html`
    <div class="race">
      <div class="race-bar" aria-hidden="true">
        ${stretch(first)}
        <span />
        ${others.reverse().map(stretch)}
        ${
          view.lead?.needs &&
          html`
            <b style=${{ left: share(full[first] + view.lead.needs) }} />
          `
        }
      </div>
      <p>${leadInWords(view)}</p>
    </div>
  `;
}

/** @param {{view: FlutView}} props */
export const LastMoves = ({ view }) => html`
  <section class="last-moves card">
    <h2>${t("Last moves")}</h2>
    ${
      !view.recent.length &&
      html`
        <p class="hint">${t("None yet.")}</p>
      `
    }
    <ol reversed start=${view.seq}>
      ${view.recent
        .slice(-6)
        .reverse()
        .map(
          (played, back) => html`
            <li key=${view.seq - back}>
              <span class="move-number">${view.seq - back}</span>
              <${Emblem} seat=${played.seat} />
              <${PlayerName} view=${view} seat=${played.seat} />
              <span class="hint">${gains(played)}</span>
              <strong>${played.bucket ?? t("resigned")}</strong>
            </li>
          `,
        )}
    </ol>
  </section>
`;

/** @param {{view: FlutView, next?: Children}} props */
export function Result({ view, next }) {
  const { bonus = 0, deduction = 0 } = view.outcome ?? {};
  const seats = range(view.players.length).sort((a, b) => view.points[b] - view.points[a]);
  const hall = view.entered_hall;
  return html`
    <${Ending} view=${view} data-seat=${view.winners[0]}>
      <h2>
        <${Icon} name="crown" />
        ${headline(view)}
      </h2>
      <p>${endInWords(view)}</p>
      <table class="points">
        <thead>
          <tr>
            <th scope="col"><span class="unseen">${t("Player")}</span></th>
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
                <${Who} view=${view} seat=${seat} />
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
          <p class="hint">${whyUncounted(view)}</p>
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
function whyUncounted(view) {
  if (view.voided) return t("The operator has voided this game.");
  if (view.practice) return t("A practice game, so it is not in the scores.");
  return t("Given up before a third of the buckets were full, so it is not in the scores.");
}
