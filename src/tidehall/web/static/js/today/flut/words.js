// A problem in sentences. Its seats have no names, so the games' sentences call them by colour
// and by side, as in "Blue (you)".

import { script } from "../../flut/script.js";
import { ownSeats } from "../../game/players.js";
import { t, tn } from "../../lib/i18n.js";

/** @param {number} seat */
export const colourName = (seat) => [t("Blue"), t("Orange")][seat];

/** @param {FlutView} view */
export const solverSeat = (view) => ownSeats(view)[0];

/** @param {FlutView} view @param {number} seat */
function seatName(view, seat) {
  const values = { colour: colourName(seat) };
  return view.players[seat].yours ? t("{colour} (you)", values) : t("{colour} (computer)", values);
}

/** @param {FlutView} view @returns {FlutView} */
const named = (view) => ({
  ...view,
  players: view.players.map((player, seat) => ({ ...player, name: seatName(view, seat) })),
});

/** The game's script, with the seats named. @type {typeof script} */
export const problemScript = (before, after) => script(before && named(before), named(after));

/** @param {FlutView} view @param {number} seat */
export const fullBuckets = (view, seat) => view.standings[seat].thirds[2];

/** How many more full buckets put the solver out of the house's reach. @param {FlutView} view */
export function stillNeeded(view) {
  const seat = solverSeat(view);
  const { reach, out } = view.standings[1 - seat];
  // A bucket that the solver wins is also one fewer for the house, while that can still fill.
  return Math.floor((reach - fullBuckets(view, seat)) / (out ? 1 : 2)) + 1;
}

/** After a `failed` try, a win on the board is the solution's. @param {FlutView} view */
export function goalInWords(view, failed = false) {
  const seat = solverSeat(view);
  if (view.over) {
    if (view.winners.length > 1) return t("It’s a draw");
    if (view.winners[0] !== seat) return t("The computer wins");
    return failed ? t("That would have won") : t("You win!");
  }
  if (view.standings[seat].out) return t("You have no bucket left to fill");
  const open = view.width * view.height - fullBuckets(view, 0) - fullBuckets(view, 1);
  const needed = stillNeeded(view);
  if (needed > open) return t("You can no longer get ahead");
  return tn(
    "You need {n} more full bucket, of {open} still open",
    "You need {n} more full buckets, of {open} still open",
    needed,
    { open },
  );
}

/**
 * The rules that differ from the usual ones.
 * @param {FlutView} view @returns {{icon: "diagonal" | "wrap", name: string, rule: string}[]}
 */
export function variantsOf(view) {
  const diagonal = {
    icon: /** @type {const} */ ("diagonal"),
    name: t("Diagonal floods:"),
    rule: t("only across the corners."),
  };
  const wrapping = {
    icon: /** @type {const} */ ("wrap"),
    name: t("No borders:"),
    rule: t("floods come back on the far side."),
  };
  return [...(view.direction === "normal" ? [] : [diagonal]), ...(view.borders ? [] : [wrapping])];
}

/** @param {FlutView} view */
export const taskInWords = (view) =>
  t("You are {colour}, and can force a win. Find the move.", {
    colour: colourName(solverSeat(view)),
  });

/** All that someone who cannot see the page needs to begin. @param {FlutView} view */
export function introduction(view) {
  const seat = solverSeat(view);
  const score = t("Full buckets: you {own}, the computer {other}.", {
    own: fullBuckets(view, seat),
    other: fullBuckets(view, 1 - seat),
  });
  const variants = variantsOf(view).map(({ name, rule }) => `${name} ${rule}`);
  return [taskInWords(view), score, `${goalInWords(view)}.`, ...variants].join(" ");
}

/** @param {Api["CountedAnswer"]} answer */
export function mistakeInWords({ moves, ending }) {
  const values = { bucket: moves.at(-1) ?? "" };
  return {
    title: t("{bucket} throws the win away", values),
    text: ending === "draw" ? t("Now it is only a draw.") : t("Now the computer can force a win."),
  };
}
