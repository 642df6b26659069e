// What a director reads before deciding, on more than one page.

import { t, tn } from "../lib/i18n.js";
import { FOR_A_LATE_JOINER, pointsWithUnit } from "./points.js";
import { dayInWords } from "./words.js";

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
