// A tournament in words, for its page, the lists and the big screen.

import { date, joinWithDots, number, t, tn } from "../lib/i18n.js";

export const FOR_A_LATE_JOINER = 0.5;

/** @param {string} id */
export const tournamentPath = (id) => `/tournaments/${id}`;

/**
 * Halves as in chess. Bigger tables also give thirds and fifths, so all their points are decimals.
 * @param {number} points @param {number} [seats] The tournament's, which one table may fall short of.
 */
export function pointsInWords(points, seats = 2) {
  if (seats > 2 || points % 1 !== 0.5) return number(points, { maximumFractionDigits: 2 });
  return points < 1 ? "½" : `${number(Math.floor(points))}½`;
}

/** @param {number} value @param {number} seats */
export function pointsWithUnit(value, seats) {
  const points = pointsInWords(value, seats);
  // "½" takes the singular, and any other fraction the plural.
  const count = points === "½" ? 1 : Number.isInteger(value) ? value : 2;
  return tn("{points} point", "{points} points", count, { points });
}

/** Until a game has a result, a bye or a late joiner's half would lead. @param {Tournament} tournament */
export const hasPlaces = ({ standings, winners }) =>
  winners.length > 0 || standings.some((each) => each.games);

/** @param {Tournament} tournament @param {number} place */
export const placeInWords = (tournament, place) => (hasPlaces(tournament) ? number(place) : "–");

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

/** The props of the `Choice` between listed and unlisted. @param {boolean} listed */
export const listingChoice = (listed) => ({
  legend: t("Where it is shown"),
  options: [
    { value: true, label: t("Listed") },
    { value: false, label: t("Unlisted") },
  ],
  value: listed,
  hint: listed
    ? t("It is on Home and in the lists, and its winners are in the News and on their pages.")
    : t(
        "Others find it only by its link, its QR code or its games. Its winners are not announced.",
      ),
});

/** What the director reads before starting it, in three paragraphs. @param {Tournament} tournament */
export function startingInWords(tournament) {
  const { players, last_round, format, seats } = tournament;
  const rounds = tn("{n} round", "{n} rounds", last_round);
  const points = pointsWithUnit(FOR_A_LATE_JOINER, seats);
  return [
    t("With {players} players it has {rounds}.", { players, rounds }),
    [t("The first round begins at once."), ...datesInWords(tournament)].filter(Boolean).join(" "),
    format === "league"
      ? t("Nobody can join a league once it has started.")
      : t("Latecomers can still join, and get {points}.", { points }),
  ];
}

/** A season's dates count from the day on which it starts. @param {Tournament} tournament */
function datesInWords({ occasion, format, next_day, today, round_days, last_round }) {
  if (occasion !== "season" || last_round < 2) return [];
  const second = { round: 2, day: dayInWords(today, round_days) };
  return [
    next_day && next_day > today
      ? t("It was planned for {day}, so all later dates move too.", { day: dayInWords(next_day) })
      : "",
    format === "swiss"
      ? t("Round {round} begins on {day} at the earliest.", second)
      : t("Round {round} begins on {day}.", second),
  ];
}
