// A tournament in words, as far as Home's list needs it too.

import { date, joinWithDots, t } from "../lib/i18n.js";

/** @param {string} id */
export const tournamentPath = (id) => `/tournaments/${id}`;

/**
 * A day of the house's calendar, which is the same day in every time zone.
 * @param {string} day @param {number} [later] Days to add.
 */
export function dayInWords(day, later = 0) {
  const at = new Date(`${day}T12:00:00Z`);
  at.setUTCDate(at.getUTCDate() + later);
  return date(at, { weekday: "short", month: "short", day: "numeric", timeZone: "UTC" });
}

/** @param {Pick<TournamentSummary, "round" | "last_round">} tournament */
export const roundInWords = ({ round, last_round }) =>
  t("Round {round} of {rounds}", { round, rounds: last_round });

/** Such as "Flut! · Swiss · An evening". @param {TournamentSummary} tournament */
export const kindInWords = ({ game, format, occasion, pace }) =>
  joinWithDots(
    game === "flut" ? "Flut!" : "CONFLUX",
    format === "swiss" ? t("Swiss") : t("League"),
    occasion === "evening"
      ? t("An evening")
      : pace === "daily"
        ? t("A season of daily games")
        : t("A season of live games"),
  );
