// Alerts in sentences.

import { shownName } from "../components/player-link.js";
import { formatList, joinWithDots, t, tn } from "../lib/i18n.js";
import { challengeInWords } from "./challenge-alert.js";

/** Empty unless it is a tournament's game. @param {Pick<Alert, "tournament">} alert */
export const gameOfRound = ({ tournament }) =>
  tournament ? joinWithDots(tournament.name, t("Round {round}", { round: tournament.round })) : "";

/** A long one is cut. @param {Alert} alert */
export const postInWords = ({ post }) =>
  post &&
  t("{name} wrote: “{text}”", {
    name: shownName(post.name),
    text: post.text.replace(/^(.{80}).+/u, "$1…"),
  });

/** @param {Alert} alert */
export function inWords(alert) {
  const { kind, game, table, others, declined, follows } = alert;
  if (kind === "challenge" || kind === "offer") return challengeInWords(alert);
  const values = {
    game: game === "flut" ? "Flut!" : "CONFLUX",
    names: formatList((kind === "declined" ? declined : others).map(shownName)),
    table: String(table).padStart(2, "0"),
  };
  const n = declined.length;
  const atTable = {
    won: t("You have won the game at table {table}.", values),
    over: t("Your game at table {table} is over.", values),
    timed_out: t("You ran out of time at table {table}.", values),
    called_off: t("The game at table {table} was called off.", values),
  };
  const withoutTable = {
    won: t("You have won your game with {names}.", values),
    over: t("Your game with {names} is over.", values),
    timed_out: t("You ran out of time in your game with {names}.", values),
    called_off: t("Your game with {names} was called off.", values),
  };
  return {
    ...(table ? atTable : withoutTable),
    playing: alert.paused
      ? t("Your game with {names} is paused.", values)
      : t("Your game with {names} is on.", values),
    appointment: postInWords(alert) ?? appointmentInWords(alert, values),
    waiting: t("You are in the lobby, waiting to play {game}", values),
    declined: follows
      ? tn("{names} has declined the rematch.", "{names} have declined the rematch.", n, values)
      : tn(
          "{names} has declined your challenge.",
          "{names} have declined your challenge.",
          n,
          values,
        ),
  }[kind];
}

/** @param {Alert} alert @param {{names: string}} values */
function appointmentInWords({ awaits_you, present }, values) {
  if (!awaits_you) return t("You are ready for your game with {names}.", values);
  const names = formatList(present.map(shownName));
  return present.length
    ? tn("{names} is ready to play", "{names} are ready to play", present.length, { names })
    : t("You have a game to arrange with {names}.", values);
}
