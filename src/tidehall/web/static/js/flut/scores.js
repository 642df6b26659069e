// Flut!'s Rankings, News and Hall.

import { ScoresPage } from "../game/ledgers.js";
import { tableName } from "../game/players.js";
import { now } from "../house.js";
import { date, dotted, listed, number, t, tn } from "../i18n.js";
import { Icon } from "../parts/icons.js";
import { Paged } from "../parts/paged.js";
import { Empty } from "../parts/states.js";
import { html } from "../ui.js";

/** @typedef {{name: string, points: number, games: number, at: string}} Entry */
/**
 * @typedef {{at: string, game_id: string, number: number, table: number | null, width: number, height: number,
 *   players: string[], points: number[], winners: number[], losers: number[]}} Story
 */

/** @param {{ledger?: string}} props */
export default function FlutScores({ ledger }) {
  const shared = [
    ["daily", t("Daily")],
    ["live", t("Live")],
  ];
  return html`
    <${ScoresPage} game="flut" ledger=${ledger} shared=${shared}>${institutions}<//>
  `;
}

/** @param {string} ledger */
function institutions(ledger) {
  return html`
    <div class="scores">
      <div class="column">
        <section class="card">
          <h2>${t("Rankings")}</h2>
          <${Paged}
            path="/flut/rankings?ledger=${ledger}"
            field="rankings"
            empty=${html`
              <${Empty}>${t("Finish a game, and the race to the Hall begins.")}<//>
            `}
          >
            ${rankings}
          <//>
        </section>
        <section class="card hall">
          <h2>
            <${Icon} name="crown" />
            ${t("Hall of Flut")}
          </h2>
          <${Paged}
            path="/flut/hall?ledger=${ledger}"
            field="hall"
            empty=${html`
              <${Empty}>
                ${t("Whoever reaches 1,000 points is honoured here, and the rankings start again.")}
              <//>
            `}
          >
            ${hall}
          <//>
        </section>
      </div>
      <${Newspaper} ledger=${ledger} size=${6} />
    </div>
  `;
}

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
      ${(/** @type {Story[]} */ stories) => stories.map(story)}
    <//>
  </section>
`;

/** @param {Entry[]} rows @param {number} offset @param {{hall_points: number}} reply */
const rankings = (rows, offset, { hall_points }) => html`
  <table class="table">
    <thead>
      <tr>
        <th scope="col" class="rank"><span class="unseen">${t("Place")}</span></th>
        <th scope="col" class="wide">${t("Name")}</th>
        <th scope="col">${t("Points")}</th>
        <th scope="col">${t("Games")}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row, index) => html`
          <tr>
            <td class="rank">${offset + index + 1}</td>
            <th scope="row" class="wide">
              <bdi>${row.name}</bdi>
              <span
                class="progress"
                style=${{ "--share": Math.max(0, row.points) / hall_points }}
              />
            </th>
            <td><strong>${number(row.points)}</strong></td>
            <td>${number(row.games)}</td>
          </tr>
        `,
      )}
    </tbody>
  </table>
  <p class="hint">
    ${t("At {points} points a player enters the Hall.", { points: number(hall_points) })}
  </p>
`;

/** @param {Entry[]} rows */
const hall = (rows) => html`
  <table class="table">
    <thead>
      <tr>
        <th scope="col" class="wide">${t("Name")}</th>
        <th scope="col">${t("Games needed")}</th>
        <th scope="col">${t("Date")}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) => html`
          <tr>
            <th scope="row" class="wide"><bdi>${row.name}</bdi></th>
            <td>${number(row.games)}</td>
            <td>${date(row.at)}</td>
          </tr>
        `,
      )}
    </tbody>
  </table>
`;

/** @param {Story} told */
function story(told) {
  const { winners, losers, number: game } = told;
  /** @param {number[]} seats */
  const names = (seats) => listed(seats.map((seat) => told.players[seat]));
  const size = `${told.width}×${told.height}`;
  return html`
    <article>
      <p class="kicker">
        ${dotted(date(told.at), t("Game {game}", { game }), ...(told.table ? [tableName(told.table)] : []), size)}
      </p>
      <h3>
        <a href="/games/${told.game_id}">
          ${tn("{names} wins", "{names} share the win", winners.length, { names: names(winners) })}
        </a>
      </h3>
      <p>
        ${tn("Worth {n} point.", "Worth {n} points.", told.points[winners[0]])}${" "}
        ${losers.length > 0 && t("In last place: {names}.", { names: names(losers) })}
      </p>
    </article>
  `;
}
