// Why a player stands where they do among those with the same points.

import { t } from "../../lib/i18n.js";
import { pointsInWords, pointsWithUnit } from "../points.js";
import { scoresAgainst } from "./entries.js";
import { decimal, namesInText } from "./words.js";

/** @import { Game, Standing } from "./types.d.ts" */

/**
 * What a game adds to a seat's Sonneborn-Berger, such as "½ × 3 = 1½". Empty without a result.
 * @param {Game} game @param {number} seat @param {Map<number, Standing>} players @param {number} seats
 */
export function workingInWords(game, seat, players, seats) {
  const terms = scoresAgainst(game, seat).map((each) => [
    each.score,
    players.get(each.number)?.points ?? 0,
  ]);
  if (!terms.length) return "";
  const mean = terms.reduce((sum, [score, points]) => sum + score * points, 0) / terms.length;
  const sum = terms
    .map((term) => term.map((factor) => pointsInWords(factor, seats)).join("\u00a0×\u00a0"))
    .join(" + ");
  return `${terms.length > 1 ? `(${sum}) ÷ ${terms.length}` : sum} = ${decimal(mean)}`;
}

/** A sentence on the tie, then one for each other place in it. @param {Standing} own @param {Tournament} tournament */
export function tieInWords(own, { standings, seats }) {
  const points = pointsWithUnit(own.points, seats);
  const tied = standings.filter((each) => each.points === own.points && each.number !== own.number);
  if (!tied.length) return [t("Nobody else has {points}, so no tie-break is needed.", { points })];
  const places = [...new Set(tied.map((each) => each.place))];
  return [
    t("Tied on {points} with {names}.", { points, names: namesOf(tied) }),
    ...places.map((place) =>
      comparedInWords(
        own,
        tied.filter((each) => each.place === place),
        seats,
      ),
    ),
  ];
}

/** @param {Standing[]} players */
const namesOf = (players) => namesInText(players.map((each) => each.name));

/** @param {Standing} own @param {Standing[]} others They share one place. @param {number} seats */
function comparedInWords(own, others, seats) {
  const [other] = others;
  const [names, ahead] = [namesOf(others), own.place < other.place];
  if (own.sonneborn_berger !== other.sonneborn_berger) {
    const values = { names, ...toldApart(own.sonneborn_berger, other.sonneborn_berger) };
    return ahead
      ? t("Ahead of {names} by Sonneborn-Berger: {own} to {theirs}.", values)
      : t("Behind {names} by Sonneborn-Berger: {own} to {theirs}.", values);
  }
  const values = {
    names,
    equal: decimal(own.sonneborn_berger),
    own: pointsInWords(own.among_tied ?? 0, seats),
    theirs: pointsInWords(other.among_tied ?? 0, seats),
  };
  if (own.place === other.place)
    return t(
      "Shares the place with {names}: each has {equal} in Sonneborn-Berger, and {own} from the games between those tied.",
      values,
    );
  return ahead
    ? t(
        "Ahead of {names} by the games between those tied: {own} to {theirs}. Sonneborn-Berger is equal, at {equal}.",
        values,
      )
    : t(
        "Behind {names} by the games between those tied: {own} to {theirs}. Sonneborn-Berger is equal, at {equal}.",
        values,
      );
}

/** At bigger tables two values can differ only after the second decimal. @param {number} own @param {number} theirs */
function toldApart(own, theirs) {
  const digits = decimal(own) === decimal(theirs) ? 5 : 2;
  return { own: decimal(own, digits), theirs: decimal(theirs, digits) };
}
