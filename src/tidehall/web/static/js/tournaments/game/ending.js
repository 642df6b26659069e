// After a tournament's game: what it counts for, where its player stands, and what comes next.

import { shownName } from "../../components/player-link.js";
import { formatList, t, tn } from "../../lib/i18n.js";
import { minutesAndSeconds, useNow } from "../../lib/time.js";
import { html } from "../../lib/ui.js";
import { dayInWords, pointsInWords, tournamentPath } from "../words.js";

/**
 * @typedef {object} Place Where a game stands in its tournament, as far as that has been fetched.
 * @property {string} id The tournament's.
 * @property {Tournament} [tournament]
 * @property {Api["TournamentRound"]} [round]
 * @property {Api["TournamentGame"]} [table]
 * @property {boolean} replaced Whether the director has had the game played again.
 */

/** The foot of a result's card. @param {{view: View, place: Place}} props */
export function Next({ view, place }) {
  const decision = decisionInWords(place);
  return html`
    ${
      decision &&
      html`
        <p class="notice">${decision}</p>
      `
    }
    <${Outlook} view=${view} place=${place} />
  `;
}

/** The page of a game that ended without a result of its own. @param {{view: View, place: Place}} props */
export function CalledOff({ view, place }) {
  const decided = place.table?.state === "entered";
  const title = view.called_off === "lapsed" ? t("Not played") : t("Called off");
  const why = place.tournament ? decisionInWords(place) || whyCalledOff(view, place) : "";
  return html`
    <div class="failure card">
      <h1>${decided ? t("Decided by the director") : title}</h1>
      <p role="status">${why}</p>
      <${Outlook} view=${view} place=${place} />
    </div>
  `;
}

/** @param {Place} place */
function decisionInWords({ table, replaced }) {
  if (replaced) return t("The director has had this game played again. The new one counts.");
  if (table?.state !== "entered") return "";
  const { places, players } = table;
  if (!places) return t("The director has decided that nobody scores in this game.");
  if (places.every((each) => each === 1)) return t("The director has entered a draw.");
  const names = formatList(players.filter((_, seat) => places[seat] === 1).map(shownName));
  return t("The director has entered a win for {names}.", { names });
}

/** @param {View} view @param {Place} place */
function whyCalledOff(view, { tournament }) {
  if (view.voided) return t("An owner of the house has voided this game.");
  if (view.called_off !== "lapsed") return t("This game was called off, and counts for nobody.");
  return tournament?.occasion === "season"
    ? t(
        "It was not played by its round’s last day. Nobody scores, unless the director enters a result.",
      )
    : t("Nobody came in time, so nobody scores.");
}

/** @param {{view: View, place: Place}} props */
function Outlook({ view, place: { id, tournament } }) {
  const own = tournament?.standings.find(({ number }) => number === tournament.you.number);
  const next = tournament?.you.games.find((game) => game.id !== view.id);
  return html`
    <div class="tournament-outlook">
      <div>
        ${
          tournament &&
          own &&
          !tournament.called_off &&
          html`
            <p class="own-place">
              <strong>
                ${t("Place {place} of {players}", { place: own.place, players: tournament.standings.length })}
              </strong>
              <span>${pointsWithUnit(own.points)}</span>
            </p>
          `
        }
        ${
          tournament &&
          html`
            <${WhatNext} tournament=${tournament} gameId=${view.id} />
          `
        }
      </div>
      ${
        next &&
        html`
          <a class="button primary" href="/games/${next.id}">${t("To your next game")}</a>
        `
      }
      <a class=${next ? "button" : "button primary"} href=${tournamentPath(id)}>
        ${t("Back to the tournament")}
      </a>
    </div>
  `;
}

/** Half a point is singular too. @param {number} points */
const pointsWithUnit = (points) =>
  tn("{points} point", "{points} points", points === 0.5 || points === 1 ? 1 : 2, {
    points: pointsInWords(points),
  });

/** @param {{tournament: Tournament, gameId: string}} props */
function WhatNext({ tournament, gameId }) {
  const { next_at, round } = tournament;
  const now = useNow(next_at ? 250 : 60_000);
  if (!next_at || tournament.paused)
    return html`
      <p>${stateInWords(tournament, gameId)}</p>
    `;
  const time = minutesAndSeconds((Date.parse(next_at) - now) / 1000);
  return html`
    <p role="timer">${t("Round {round} begins in {time}", { round: round + 1, time })}</p>
  `;
}

/** @param {Tournament} tournament @param {string} gameId */
function stateInWords(tournament, gameId) {
  const { round, next_day, winners, you } = tournament;
  if (tournament.called_off) return t("The tournament was called off.");
  if (tournament.status === "over") {
    const values = { names: formatList(winners.map(shownName)) };
    if (!winners.length) return t("The tournament is over.");
    const n = winners.length;
    return tn("{names} has won the tournament.", "{names} have won the tournament.", n, values);
  }
  if (tournament.paused) return t("The director has paused the tournament.");
  const latest = tournament.rounds.at(-1);
  if (you.number && latest?.bye_numbers.includes(you.number))
    return t("You have a bye in round {round}.", { round });
  if (you.number && latest?.resting_numbers.includes(you.number))
    return t("You have no game in round {round}.", { round });
  const running = latest?.games.filter(
    ({ id, state }) => id !== gameId && (state === "running" || state === "gathering"),
  ).length;
  if (you.games.some((game) => game.id !== gameId && game.round === round))
    return t("Round {round} has begun.", { round });
  if (next_day && round < tournament.last_round && !(running && tournament.format === "swiss"))
    return t("Round {round} begins on {day}", { round: round + 1, day: dayInWords(next_day) });
  return running ? tn("{n} game still running", "{n} games still running", running) : "";
}
