// A tournament in sentences, for the big screen.

import { shownName } from "../../components/player-link.js";
import { formatList, t, tn } from "../../lib/i18n.js";
import { FEWEST_PLAYERS } from "../progress.js";

const MOST_NAMED = 3;

/** @param {Tournament} tournament */
export const playersNeeded = ({ players }) => Math.max(0, FEWEST_PLAYERS - players);

/** @param {readonly string[]} names */
export const listOf = (names) => formatList(names.map(shownName));

/** @param {Api["TournamentGame"]} game */
export const waitingInWords = ({ players, missing }) =>
  missing.length > MOST_NAMED
    ? tn("Waiting for {n} more player", "Waiting for {n} more players", missing.length)
    : t("Waiting for {names}", { names: listOf(missing.map((seat) => players[seat])) });

/** By the tournament's result, which the director may have entered. @param {Api["TournamentGame"]} game */
export function resultInWords({ players, places }) {
  if (!places) return t("Nobody scores");
  const winners = players.filter((_, seat) => places[seat] === Math.min(...places));
  if (winners.length === players.length) return t("It’s a draw");
  if (winners.length > MOST_NAMED) return t("{n} share first place!", { n: winners.length });
  return tn("{names} wins", "{names} share the win", winners.length, { names: listOf(winners) });
}

/** @param {Tournament} tournament */
export function winnersInWords({ winners }) {
  const n = winners.length;
  if (n > MOST_NAMED) return t("{n} share first place!", { n });
  return tn("{names} wins the tournament!", "{names} win the tournament!", n, {
    names: listOf(winners),
  });
}

/** Those who have no game in a round, as a label and their names. @param {Api["TournamentRound"]} round */
export const withoutGame = ({ byes, resting }) =>
  [
    { label: t("Bye"), names: byes },
    { label: t("Resting"), names: resting },
  ].filter(({ names }) => names.length);
