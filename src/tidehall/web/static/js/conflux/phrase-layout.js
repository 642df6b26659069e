// Setting a phrase in lines of tiles, as large as the board has room for. Widths are in tiles.

/**
 * A letter, a mark or a space. Only a letter has a `cell`: the board's that shows it, or else -1.
 * @typedef {{text: string, width: number, cell?: number}} Part
 */

// In hundredths of the board's width.
const ROOM = { width: 94, height: 50 };
const LARGEST_TILE = 12;
const LINE_HEIGHT = 1.55;
const LONGEST_WORD = 22;

const LETTER = /^(?!\u02bc)[\p{L}\p{N}]/u;
const RIGHT_TO_LEFT_OR_VOWEL_SIGN = /[\u0590-\u08ff]|\p{Mc}/u;
const WITHOUT_SPACES = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;
const SYLLABLE = /^[BCDFGJKLMNPRSTVWZ][AEIOUÄÖÜ]/;
// A character with its accents, or an emoji with its flag's other half, skin tone and partners.
const CHARACTERS = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|\u200d\p{ExtPict})*/gsu;

/** @type {Part} */
const SPACE = { text: " ", width: 0.55 };

/** Packs refuse writing that tiles would garble, but a record may have it. @param {string} phrase */
export const fitsOnTiles = (phrase) => !RIGHT_TO_LEFT_OR_VOWEL_SIGN.test(phrase);

/**
 * @param {string} phrase @param {string[]} cells The board's, in reading order.
 * @returns {{lines: Part[][], tile: number}} `tile` is a tile's width.
 */
export function layOut(phrase, cells) {
  const words = wordsOf(partsOf(phrase, cells));
  const total = widthOf(words.flat());
  const narrowest = Math.max(...words.map((word) => widthOf(trimmed(word))));
  let best = { lines: /** @type {Part[][]} */ ([]), tile: 0 };
  // Narrow lines are tried first, so that of two settings with equal tiles the more even one stays.
  for (let width = narrowest; width < total + 1; width += 0.5) {
    const lines = wrapped(words, width);
    const tile = Math.min(
      LARGEST_TILE,
      ROOM.width / Math.max(...lines.map(widthOf)),
      ROOM.height / (lines.length * LINE_HEIGHT),
    );
    if (tile > best.tile || (tile === best.tile && lines.length < best.lines.length))
      best = { lines, tile };
  }
  return best;
}

/** @param {string} phrase @param {string[]} cells @returns {Part[]} */
function partsOf(phrase, cells) {
  const unused = cells.map((cell) => (cell === " " ? "" : bare(cell)));
  /** @param {string} written @returns {Part[]} */
  const partsFor = (written) => {
    if (/^\s/.test(written)) return [SPACE];
    // The board spells it out, in the language of the phrases.
    if (written === "&")
      return [...(unused.join("").startsWith("UND") ? " UND " : " AND ")].flatMap(partsFor);
    if (!LETTER.test(written)) return [mark(written)];
    const capital = written.toUpperCase();
    // In capitals ß would be two letters.
    const text = capital.length > written.length ? written : capital;
    const cell = unused.indexOf(bare(text));
    if (cell >= 0) unused[cell] = "";
    return [{ text, width: 1, cell }];
  };
  // As on the board, ﬁ is two letters and ² is a digit, but ™ stays a symbol.
  const plain = phrase.replace(/\P{S}+/gu, (text) => text.normalize("NFKC"));
  return (plain.match(CHARACTERS) ?? []).flatMap(partsFor);
}

/** A letter without its accents. @param {string} letter */
const bare = (letter) => letter.normalize("NFD").replace(/\p{M}/gu, "");

/** @param {string} text @returns {Part} */
function mark(text) {
  if (/^\p{Cf}/u.test(text)) return { text, width: 0 };
  if (/^[.,:;!¡'‘’‚ʼ()·]/.test(text)) return { text, width: 0.36 };
  return { text, width: /^[\p{ExtPict}\p{RI}\p{scx=Han}—%@]/u.test(text) ? 1.1 : 0.62 };
}

/** @param {Part | undefined} part */
const isLetter = (part) => part?.cell !== undefined;

/** The pieces after which a line may end, each with its space. @param {Part[]} parts */
function wordsOf(parts) {
  /** @type {Part[][]} */
  const words = [];
  parts.forEach((part, index) => {
    const before = parts[index - 1] ?? SPACE;
    if (part === SPACE && before === SPACE) return;
    // A dash or a French exclamation mark stays with the word before it.
    const mayBreak =
      before === SPACE
        ? !/^[!?:;»–—]/.test(part.text) || isLetter(parts[index + 1])
        : isLetter(part) && (/^[-–—/]/.test(before.text) || WITHOUT_SPACES.test(part.text));
    if (mayBreak || !words.length) words.push([]);
    words[words.length - 1].push(part);
  });
  return words.flatMap(divided);
}

/**
 * Halve a word that is too long for a line, if possible where a syllable seems to begin.
 * @param {Part[]} word @returns {Part[][]}
 */
function divided(word) {
  if (widthOf(trimmed(word)) <= LONGEST_WORD) return [word];
  const middle = word.length >> 1;
  const nearby = [0, 1, -1, 2, -2, 3, -3].map((step) => middle + step);
  const at = nearby.find((each) => SYLLABLE.test(word[each].text + word[each + 1].text)) ?? middle;
  const hyphen = isLetter(word[at - 1]) && isLetter(word[at]) ? [mark("-")] : [];
  return [[...word.slice(0, at), ...hyphen], word.slice(at)].flatMap(divided);
}

/** @param {Part[][]} words @param {number} width */
function wrapped(words, width) {
  /** @type {Part[][]} */
  const lines = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && widthOf(trimmed([...line, ...word])) <= width) line.push(...word);
    else lines.push([...word]);
  }
  return lines.map(trimmed);
}

/** @param {Part[]} parts */
const widthOf = (parts) => parts.reduce((sum, part) => sum + part.width, 0);

/** @param {Part[]} parts */
const trimmed = (parts) => (parts.at(-1) === SPACE ? parts.slice(0, -1) : parts);
