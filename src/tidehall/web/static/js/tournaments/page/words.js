// Names, points and games in words, for several parts of the page.

import { shownName } from "../../components/player-link.js";
import { formatList, number, t, tn } from "../../lib/i18n.js";
import { dayInWords } from "../words.js";

/** @import { Game, Standing } from "./types.d.ts" */

/** A whole table. */
const NAMES_IN_A_SENTENCE = 6;
const OTHER_SCRIPT = /(?!\p{Script=Latin})\p{Letter}/u;

/** A name for a sentence. One that runs from right to left would draw the numbers beside it along. @param {string} name */
export const nameInText = (name) =>
  OTHER_SCRIPT.test(name) ? `\u2068${name}\u2069` : shownName(name);

/** @param {string[]} names */
export function namesInText(names) {
  const all = names.map(nameInText);
  if (all.length <= NAMES_IN_A_SENTENCE) return formatList(all);
  const named = all.slice(0, NAMES_IN_A_SENTENCE - 1);
  return formatList([...named, tn("{n} other", "{n} others", all.length - named.length)]);
}

/** Sonneborn-Berger is in quarters at best, so all of it is in decimals. @param {number} value */
export const decimal = (value, maximumFractionDigits = 2) =>
  number(value, { maximumFractionDigits });

/** @param {number} round */
export const roundName = (round) => t("Round {round}", { round });

/** @param {Standing} standing */
export function absenceInWords({ state }) {
  if (state === "playing") return "";
  return state === "withdrawn" ? t("withdrawn") : t("removed");
}

/** @param {Tournament} tournament @param {{first_day: string | null, last_day?: string | null}} round */
export function daysInWords({ occasion, round_days }, { first_day, last_day }) {
  if (occasion !== "season" || !first_day) return "";
  const first = dayInWords(first_day);
  // A round to come has no last day yet, and the final one has lost it when all is over.
  if (last_day === null) return t("From {day}", { day: first });
  const last = last_day ? dayInWords(last_day) : dayInWords(first_day, round_days - 1);
  return first === last ? t("On {day}", { day: first }) : t("{first} to {last}", { first, last });
}

/** What a game's points do not say. @param {Tournament} tournament @param {Game} game */
export function stateInWords({ paused, occasion }, { state, places, players, missing }) {
  const names = namesInText(missing.map((seat) => players[seat]));
  if (state === "entered")
    return places ? t("Entered by the director") : t("Nobody scores, as the director has decided");
  if (state === "voided") return t("Voided: nobody scores");
  if (state === "unplayed") return t("Not played: nobody scores");
  if (state === "played")
    return names && tn("{names} did not come", "{names} did not come", missing.length, { names });
  if (paused && occasion === "evening") return t("Paused");
  if (state === "running") return t("Being played");
  return occasion === "season" && missing.length === players.length
    ? t("Still to be played")
    : t("Waiting for {names}", { names });
}
