// The league of the BBSes that send their callers to the house.

import { Icon } from "../components/icons.js";
import { Paged } from "../components/paged.js";
import { PlayerLink } from "../components/player-link.js";
import { Empty } from "../components/states.js";
import { GAME_NAMES, GameHeading } from "../game/heading.js";
import { leagueTab } from "../game/scores-page.js";
import { date, formatList, joinWithDots, number, t, tn } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { classes, html } from "../lib/ui.js";

/** @typedef {Api["BoardStanding"]} Standing */

const GAMES = /** @type {GameKind[]} */ (["flut", "conflux"]);

export default function League() {
  useTitle(t("BBS league"));
  const none = html`
    <section class="card"><${Empty}>${t("No BBS has joined yet.")}<//></section>
  `;
  return html`
    <${GameHeading} title=${t("Scores")} section="scores" game="boards" more=${leagueTab()} />
    <div class="bbs-league">
      <${Paged} path="/board-standings" field="boards" size=${25} empty=${none}>${standings}<//>
    </div>
  `;
}

/** @param {Standing[]} boards @param {number} _offset @param {Api["League"]} league */
function standings(boards, _offset, { since, last_winners }) {
  const most = Math.max(1, ...boards.map((board) => board.points));
  const written = pointsWriter(boards);
  return html`
    <div class="bbs-banner">
      <div>
        <h2>${t("BBS league")}</h2>
        <p>
          ${t("A win against a player from elsewhere gives a BBS one point, and a draw half a point.")}
        </p>
      </div>
      ${
        last_winners.length > 0 &&
        html`
          <p class="bbs-holder">
            <${Icon} name="crown" />
            <span>${t("Last season went to {names}.", { names: formatList(last_winners) })}</span>
          </p>
        `
      }
    </div>
    <section class="card">
      <table class="table">
        <thead>
          <tr>
            <th scope="col" class="rank"><span class="visually-hidden">${t("Place")}</span></th>
            <th scope="col" class="wide">${t("BBS")}</th>
            ${GAMES.map(
              (game) => html`
                <th scope="col" class="bbs-detail">
                  <span class="bbs-key" data-part=${game}>${GAME_NAMES[game]}</span>
                </th>
              `,
            )}
            <th scope="col" class="bbs-detail">${t("Games")}</th>
            <th scope="col" class="bbs-detail">${t("Wins")}</th>
            <th scope="col">${t("Points")}</th>
          </tr>
        </thead>
        <tbody>${boards.map((board) => row(board, most, written))}</tbody>
      </table>
      <p class="hint">
        ${t("At a bigger table, the point is divided among the opponents from elsewhere. Games with bots do not count.")}${" "}
        ${since && t("Counting games since {date}.", { date: date(since) })}
      </p>
    </section>
  `;
}

/** All with as many decimals as any needs, so that the digits line up. @param {Standing[]} boards */
function pointsWriter(boards) {
  const all = boards.flatMap((board) => Object.values(board.points_by_game));
  const halves = all.some((points) => points % 1) ? 1 : 0;
  const digits = all.some((points) => points % 0.5) ? 2 : halves;
  return (/** @type {number} */ points) =>
    number(points, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** @param {Standing} board @param {number} most @param {(points: number) => string} written */
function row(board, most, written) {
  const { place, games, wins, points, points_by_game } = board;
  const details = [
    ...GAMES.map((game) => written(points_by_game[game])),
    number(games),
    number(wins),
  ];
  return html`
    <tr class=${classes(board.yours && "own")}>
      <td class="rank">
        <span class="bbs-place" data-place=${points ? place : undefined}>${place ?? "–"}</span>
      </td>
      <th scope="row" class="wide">
        <span class="bbs-name">
          <bdi>${board.name}</bdi>
          ${
            board.yours &&
            html`
              <span class="tag">${t("Your BBS")}</span>
            `
          }
        </span>
        ${
          games
            ? html`
                <${Achievements} board=${board} most=${most} written=${written} />
              `
            : html`
                <small class="hint">${t("No games yet")}</small>
              `
        }
      </th>
      ${details.map(
        (detail) => html`
          <td class="bbs-detail">${games > 0 && detail}</td>
        `,
      )}
      <td class="bbs-points">${games ? written(points) : "–"}</td>
    </tr>
  `;
}

/**
 * What stands below the name of a BBS that has played. A phone has no room for the details' columns.
 * @param {{board: Standing, most: number, written: (points: number) => string}} props
 */
function Achievements({ board: { games, wins, points_by_game, best_player }, most, written }) {
  return html`
    <span class="bbs-bar">
      ${GAMES.map(
        (game) => html`
          <span data-part=${game} style=${{ "--share": points_by_game[game] / most }} />
        `,
      )}
    </span>
    <small class="hint bbs-summary">
      ${GAMES.filter((game) => points_by_game[game]).map(
        (game) => html`
          <span class="bbs-key" data-part=${game}>
            ${`${GAME_NAMES[game]} ${written(points_by_game[game])}`}
          </span>
        `,
      )}
      <span>
        ${joinWithDots(tn("{n} game", "{n} games", games), tn("{n} win", "{n} wins", wins))}
      </span>
    </small>
    ${
      best_player &&
      html`
        <small class="hint">
          ${t("Best player")}${": "}
          <${PlayerLink} name=${best_player.name} />
          ${` (${written(best_player.points)})`}
        </small>
      `
    }
  `;
}
