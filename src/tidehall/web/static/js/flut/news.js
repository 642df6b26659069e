// News: finished games, laid out as a newspaper.

import { Paged } from "../components/paged.js";
import { namesMembers, PlayerLink, shownName } from "../components/player-link.js";
import { Empty } from "../components/states.js";
import { house, now } from "../lib/house.js";
import { date, formatList, joinWithDots, number, t, tn } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { tableName } from "./names.js";

/** @typedef {Api["Story"]} Story */

/** @param {{ledger: string, size: number}} props */
export const Newspaper = ({ ledger, size }) => html`
  <section class="card newspaper">
    <h2>${t("News")}</h2>
    <p class="dateline">${date(new Date(now()), { dateStyle: "full" })}</p>
    <${Paged}
      path="/flut/news?ledger=${ledger}"
      field="news"
      size=${size}
      empty=${html`
        <${Empty}>${t("All quiet at the buckets. Finished games are reported here.")}<//>
      `}
    >
      ${(/** @type {Story[]} */ stories) => stories.map((item) => story(item, ledger))}
    <//>
  </section>
`;

/** @param {Story} item @param {string} ledger */
function story(item, ledger) {
  const { winners, losers, number: game } = item;
  /** @param {number[]} seats */
  const names = (seats) => formatList(seats.map((seat) => shownName(item.players[seat])));
  const size = `${item.width}×${item.height}`;
  return html`
    <article>
      <p class="kicker">
        ${joinWithDots(date(item.at), t("Game {game}", { game }), ...(item.table ? [tableName(item.table)] : []), size)}
      </p>
      <h3>
        <a href="/games/${item.game_id}">
          ${tn("{names} wins", "{names} share the win", winners.length, { names: names(winners) })}
        </a>
      </h3>
      <p>
        ${tn("Worth {n} point.", "Worth {n} points.", item.points[winners[0]])}${" "}
        ${losers.length > 0 && t("In last place: {names}.", { names: names(losers) })}
      </p>
      ${house.public && namesMembers(ledger) && byline(item)}
    </article>
  `;
}

/** The headline leads to the game, and these lead to its players. @param {Story} item */
const byline = ({ players }) => html`
  <ul class="byline" aria-label=${t("Players")}>
    ${players.map(
      (name) => html`
        <li><${PlayerLink} name=${name} /></li>
      `,
    )}
  </ul>
`;
