// What a member has done in one game: their rating and its curve, results, and honours.

import { Icon } from "../components/icons.js";
import { GAME_NAMES } from "../game/heading.js";
import { Rating, ratingInDigits } from "../game/rating.js";
import { gamesIn } from "../game/wins-and-losses.js";
import { date, dollars, joinWithDots, number, t, tn } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { Curve } from "./curve.js";

const FIRST_RATING = 1500;
const HONOURS_AT_FIRST = 3;

/** @param {Api["PlayerPage"]} player @param {GameKind} game */
export const hasPlayed = ({ records, hall, reigns }, game) =>
  gamesIn(records[game]) > 0 || (game === "flut" ? hall : reigns).length > 0;

/** One line in place of the cards that would be empty. @param {{games: GameKind[], own: boolean}} props */
export const NotPlayed = ({ games, own }) => html`
  <p class="hint not-played">
    ${games.length === 1 ? t("No game of {game} against people online yet.", { game: GAME_NAMES[games[0]] }) : t("No game against people online yet.")}
    ${" "}
    ${
      own &&
      html`
        <a href="/players">${t("Find an opponent")}</a>
      `
    }
  </p>
`;

/** @param {{player: Api["PlayerPage"], game: GameKind, own: boolean}} props */
export function GameRecord({ player, game, own }) {
  const { rating, provisional, games, rank, best, curve } = player.ratings[game];
  const record = player.records[game];
  const facts = [
    ...(rank === null ? [] : [t("Rank {rank}", { rank: number(rank) })]),
    ...(best === null ? [] : [t("Best {rating}", { rating: ratingInDigits(best) })]),
    tn("{n} rated game", "{n} rated games", games),
  ];
  const [title, rows] =
    game === "flut"
      ? [t("Hall of Flut"), player.hall.map(hallEntry)]
      : [t("Best winning streaks"), player.reigns.map(reign)];
  return html`
    <section class="card game-record" aria-label=${GAME_NAMES[game]}>
      <div class="game-record-heading ${game}-art">
        <h2>${GAME_NAMES[game]}</h2>
        <strong>
          <span class="visually-hidden">${t("Rating")}</span>
          <${Rating} rating=${rating} provisional=${provisional} />
        </strong>
        <p>${games ? joinWithDots(...facts) : t("No rated game yet")}</p>
      </div>
      ${
        games
          ? html`
              <${Curve}
                points=${[{ at: curve[0].at, rating: FIRST_RATING }, ...curve]}
                label=${t("The rating in {game}, game by game", { game: GAME_NAMES[game] })}
              />
            `
          : html`
              <${NoCurve} own=${own} />
            `
      }
      ${
        gamesIn(record) > 0 &&
        html`
          <${Results} record=${record} />
        `
      }
      <${Honours} title=${title} rows=${rows} />
    </section>
  `;
}

/** @param {{own: boolean}} props */
const NoCurve = ({ own }) => html`
  <div class="no-curve">
    <${Icon} name="chart" />
    <p>${t("The curve begins with the first rated game: online, against people.")}</p>
    ${
      own &&
      html`
        <a class="button" href="/players">${t("Find an opponent")}</a>
      `
    }
  </div>
`;

/** @param {{record: Api["WinsAndLosses"]}} props */
function Results({ record }) {
  /** @type {["wins" | "draws" | "losses", string][]} */
  const parts = [
    ["wins", t("Wins")],
    ["draws", t("Draws")],
    ["losses", t("Losses")],
  ];
  return html`
    <div class="wins-and-losses">
      <dl>
        ${parts.map(
          ([part, label]) => html`
            <div>
              <dt>${label}</dt>
              <dd>${number(record[part])}</dd>
            </div>
          `,
        )}
      </dl>
      <div class="shares">
        ${parts.map(
          ([part]) =>
            record[part] > 0 &&
            html`
              <i data-part=${part} style=${{ flexGrow: record[part] }} />
            `,
        )}
      </div>
    </div>
  `;
}

/** @param {{title: string, rows: string[][]}} props Each row has what was won, how, and when. */
function Honours({ title, rows }) {
  const [first, rest] = [rows.slice(0, HONOURS_AT_FIRST), rows.slice(HONOURS_AT_FIRST)];
  /** @param {string[][]} some */
  const list = (some) => html`
    <ul>
      ${some.map(
        ([what, how, when]) => html`
          <li>
            <strong>${what}</strong>
            <span>${how}</span>
            <span class="hint">${when}</span>
          </li>
        `,
      )}
    </ul>
  `;
  return html`
    <div class="honours">
      <h3>
        <${Icon} name="crown" />
        ${title}
      </h3>
      ${
        first.length
          ? list(first)
          : html`
              <p class="hint">${t("No entry yet.")}</p>
            `
      }
      ${
        rest.length > 0 &&
        html`
          <details>
            <summary>${t("and {count} more", { count: number(rest.length) })}</summary>
            ${list(rest)}
          </details>
        `
      }
    </div>
  `;
}

/** @param {Api["PlayersReign"]} entry */
const reign = ({ total, wins, at, reigning }) => [
  dollars(total),
  tn("{n} win", "{n} wins", wins),
  reigning ? t("Current champion") : date(at),
];

/** @param {Api["PlayersHallEntry"]} entry */
const hallEntry = ({ ledger, games, at }) => [
  ledger === "daily" ? t("Daily") : t("Live"),
  tn("in {n} game", "in {n} games", games),
  date(at),
];
