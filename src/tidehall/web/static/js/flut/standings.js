// The table of players and their buckets.

import { Icon } from "../components/icons.js";
import { Emblem } from "../game/emblem.js";
import { MemberName } from "../game/members.js";
import { resignationInBrief } from "../game/players.js";
import { t } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { NextTurn } from "./daily-turns.js";

/** @param {Parameters<typeof MemberName>[0] & {children?: Children}} props */
export const PlayerCell = ({ view, seat, children, ...member }) => html`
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
      <${MemberName} view=${view} seat=${seat} ...${member} />
      ${children}
    </span>
  </th>
`;

/** @param {{view: FlutView, ratings?: Api["GameRatings"]}} props */
export function Players({ view, ratings }) {
  // In a daily game several players can be due at once, so the "Next" column shows it.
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
              <th scope="col" title=${t("When the next turn begins")}>${t("Next")}</th>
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
              <${PlayerCell} view=${view} seat=${seat} ratings=${ratings}>
                ${
                  (resigned || (out && !view.over)) &&
                  html`
                    <span class="tag">
                      ${resigned ? resignationInBrief(view, seat) : t("is out")}
                    </span>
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
                  <${NextTurn} view=${view} seat=${seat} />
                `
              }
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}
