// After a tournament's game: where its player stands, and what comes next.

import { Icon } from "../../components/icons.js";
import { shownName } from "../../components/player-link.js";
import { useAnnounced } from "../../lib/announce.js";
import { useSecondsUntil } from "../../lib/countdown.js";
import { now } from "../../lib/house.js";
import { formatList, t, tn } from "../../lib/i18n.js";
import { minutesAndSeconds } from "../../lib/time.js";
import { classes, html, useEffect, useRef } from "../../lib/ui.js";
import { hasPlaces, pointsWithUnit } from "../points.js";
import { dayInWords, tournamentPath } from "../words.js";

/** After this long the end is no news, and a game is opened for its own sake. */
const NEWS_MS = 60 * 60 * 1000;

/**
 * @typedef {object} Place Where a game stands in its tournament, as far as that has been fetched.
 * @property {string} id The tournament's.
 * @property {Tournament} [tournament]
 * @property {Api["TournamentRound"]} [round]
 * @property {Api["TournamentGame"]} [table]
 * @property {boolean} replaced Whether the director has had the game played again.
 * @property {boolean} behind Whether the tournament, as fetched, does not know of the game's end.
 */

/** @typedef {{view: View, place: Place, boardFirst?: boolean}} OutlookProps */

/** While `boardFirst` is set, the tournament's end is not brought into view. @param {OutlookProps} props */
export function Outlook({ view, place, boardFirst }) {
  const { id, tournament } = place;
  const own = tournament?.called_off
    ? undefined
    : tournament?.standings.find(({ number }) => number === tournament.you.number);
  const hasPodium = tournament?.status === "over" && tournament.winners.length > 0;
  const final = hasPodium && own && !boardFirst ? finalInWords(tournament, own) : "";
  const box = useBroughtIntoView(
    now() - Date.parse(tournament?.ended_at ?? "") < NEWS_MS ? final : "",
  );
  const next = tournament?.you.games.find((game) => game.id !== view.id);
  return html`
    <div class="tournament-outlook" ref=${box}>
      <div class=${classes(final && "final", final && own?.place === 1 && "champion")}>
        ${
          final &&
          html`
            <p class="final-place">
              <${Icon} name=${own?.place === 1 ? "crown" : "flag"} />
              <strong>${final}</strong>
            </p>
          `
        }
        ${
          tournament &&
          own &&
          html`
            <p class="own-place">
              <strong>
                ${final ? t("Final score") : hasPlaces(tournament) && t("Place {place} of {players}", { place: own.place, players: tournament.standings.length })}
              </strong>
              <span>${pointsWithUnit(own.points, tournament.seats)}</span>
            </p>
            <p>${gainInWords(place, own.number, tournament.seats)}</p>
          `
        }
        ${
          tournament &&
          !(final && own?.place === 1) &&
          html`
            <${WhatNext} tournament=${tournament} place=${place} gameId=${view.id} />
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
        ${hasPodium ? t("To the podium") : t("Back to the tournament")}
      </a>
    </div>
  `;
}

/** On a phone the foot of a result's card is below the screen's edge. @param {string} news */
function useBroughtIntoView(news) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useAnnounced(news);
  useEffect(() => {
    if (news && !document.activeElement?.closest(".wall"))
      box.current?.scrollIntoView({ block: "nearest" });
  }, [news]);
  return box;
}

/** @param {Tournament} tournament @param {Api["TournamentStanding"]} own */
function finalInWords({ winners, standings }, { place }) {
  if (place > 1)
    return t("You finish in place {place} of {players}", { place, players: standings.length });
  return winners.length > 1 ? t("You share first place!") : t("You win the tournament!");
}

/** @param {Place} place @param {number} player @param {number} seats */
function gainInWords({ table }, player, seats) {
  const share = table?.shares?.[table.numbers.indexOf(player)];
  if (share === undefined) return "";
  return t("From this game: {points}", { points: pointsWithUnit(share, seats) });
}

/** Empty unless the viewer has left a tournament that goes on. @param {Tournament} tournament */
export function leftInWords({ status, you }) {
  if (status !== "running") return "";
  if (you.state === "removed") return t("The director has removed you from the tournament.");
  return you.state === "withdrawn" ? t("You have withdrawn from the tournament.") : "";
}

/** @param {{tournament: Tournament, place: Place, gameId: string}} props */
function WhatNext({ tournament, place, gameId }) {
  const { next_at, round } = tournament;
  const seconds = useSecondsUntil(next_at);
  const left = leftInWords(tournament);
  if (left)
    return html`
      <p role="status"><strong>${left}</strong></p>
    `;
  if (seconds === null || tournament.paused)
    return html`
      <p>${stateInWords(tournament, place, gameId)}</p>
    `;
  const time = minutesAndSeconds(seconds);
  return html`
    <p role="timer">${t("Round {round} begins in {time}", { round: round + 1, time })}</p>
  `;
}

/** @param {Tournament} tournament @param {Place} place @param {string} gameId */
function stateInWords(tournament, { replaced, behind }, gameId) {
  const { round, next_day, winners, you } = tournament;
  if (tournament.called_off) return t("The tournament was called off.");
  if (tournament.status === "over") {
    const values = { names: formatList(winners.map(shownName)) };
    if (!winners.length) return t("The tournament is over.");
    const n = winners.length;
    return tn("{names} has won the tournament.", "{names} have won the tournament.", n, values);
  }
  if (tournament.paused) return t("The director has paused the tournament.");
  const hasAnother = you.games.some((game) => game.id !== gameId);
  if (hasAnother && behind) return "";
  if (hasAnother && replaced) return t("Your new game is ready.");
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
