// CONFLUX in sentences, for the host's line and for screen readers.

import { headline, nameOf, resignationInWords } from "../game/players.js";
import { dollars, formatList, t } from "../lib/i18n.js";

/** @param {Face} face */
function faceInWords({ card, take }) {
  if (card === "wild") return t("Wild card");
  if (card === "half") return t("Take half");
  return take ? t("Take {amount}", { amount: dollars(take) }) : dollars(Number(card));
}

/** @param {Face} face */
export const squareInWords = (face) =>
  t("Square {number}: {face}.", { number: face.square, face: faceInWords(face) });

/** The open letters in order, with a mark where squares are still covered. */
export const lettersInWords = (/** @type {(string | null)[]} */ letters) =>
  letters
    .flatMap((cells) => (cells === null ? ["…"] : [...cells.replaceAll(" ", "")]))
    .filter((mark, index, all) => mark !== "…" || all[index - 1] !== "…")
    .join(" ");

/** @param {LastMove} last */
export const isTake = (last) => last.faces.some(({ card }) => card === "take" || card === "half");

/** @param {ConfluxView} view @param {LastMove} last */
export function matchInWords(view, last) {
  const values = {
    name: nameOf(view, last.seat),
    other: nameOf(view, 1 - last.seat),
    amount: dollars(last.paid),
  };
  if (!isTake(last)) return t("A match! {name} wins {amount}.", values);
  return last.paid
    ? t("{name} takes {amount} from {other}!", values)
    : t("A match, but {other} has nothing to take.", values);
}

/** @param {ConfluxView} view @param {LastMove} last */
export function wrongInWords(view, last) {
  const values = { name: nameOf(view, last.seat), guess: last.text.trim() };
  return values.guess ? t("“{guess}” is not it.", values) : t("{name} passes.", values);
}

/** Why the game ended. @param {ConfluxView} view */
export function endInWords(view) {
  const name = nameOf(view, view.last?.seat ?? 0);
  if (view.outcome?.reason === "resigned") return resignationInWords(view, view.last?.seat ?? 0);
  if (view.outcome?.reason === "cleared")
    return t("The last pair is matched, so nobody gets the bonus.");
  const values = { name, bonus: dollars(view.bonus) };
  return view.winners.includes(view.last?.seat ?? 0)
    ? t("{name} solved the puzzle for {bonus}.", values)
    : t("{name} solved the puzzle for {bonus}, but that was not enough to win.", values);
}

/** What the player on turn should know before solving, if anything. @param {ConfluxView} view */
export function warning(view) {
  const [seat] = view.due;
  const values = {
    own: dollars(view.money[seat] + view.bonus),
    theirs: dollars(view.money[1 - seat]),
  };
  if (view.right_guess === "loses")
    return t("Careful: a right guess would still lose, {own} to {theirs}.", values);
  return view.right_guess === "draws"
    ? t("Careful: a right guess would only draw, at {own} each.", values)
    : "";
}

/** @param {ConfluxView} view */
export const lastPairChoice = (view) =>
  t(
    "One pair left, so choose: solve now for {bonus}, or match the pair for what it pays. You cannot have both, and a TAKE may be worth more.",
    { bonus: dollars(view.bonus) },
  );

/** @param {Pick<ConfluxView, "letters">} view */
export const showsALetter = (view) => view.letters.some((cells) => cells?.trim());

/** @param {Pick<ConfluxView, "letters">} view */
export const lettersSoFar = (view) =>
  showsALetter(view)
    ? t("Letters so far: {letters}.", { letters: lettersInWords(view.letters) })
    : t("No letters yet.");

/** @param {number} number */
export const openAlready = (number) => t("Square {number} is open already.", { number });

/** @param {ConfluxView} view */
export const moneyInWords = (view) =>
  view.money.map((money, seat) => `${nameOf(view, seat)}: ${dollars(money)}.`).join(" ");

/** @param {Pick<ConfluxView, "letters">} view */
export function coveredInWords(view) {
  const covered = view.letters.flatMap((cells, index) => (cells === null ? index + 1 : []));
  return covered.length ? t("Covered: {squares}.", { squares: covered.join(", ") }) : "";
}

/** Everything that a sighted player can see, and no more. @param {ConfluxView} view */
export function boardInWords(view) {
  return [
    `${headline(view)}.`,
    ...(view.last?.kind === "pick" ? view.last.faces.map(squareInWords) : []),
    moneyInWords(view),
    view.cleared.length ? lettersSoFar(view) : "",
    coveredInWords(view),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * Which squares a match has opened, including the twin of a square matched with a wild card.
 * @param {{cleared: number[]}} before @param {{cleared: number[]}} view
 */
export const openedInWords = (before, view) =>
  t("Now open: {squares}.", {
    squares: formatList(view.cleared.filter((each) => !before.cleared.includes(each)).map(String)),
  });

export const MAX_GUESS_LENGTH = 120;
