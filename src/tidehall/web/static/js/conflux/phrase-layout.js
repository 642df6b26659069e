// Setting a phrase in lines of tiles, as large as the board has room for. Widths are in tiles.

/**
 * @typedef {{text: string, cell: number}} Tile A letter, and the board's cell that has it, or -1.
 * @typedef {object} Part A run of letters, or else a mark or a space, which has no tiles.
 * @property {string} text
 * @property {Tile[]} tiles
 * @property {number} width
 * @property {boolean} [rightToLeft]
 * @property {boolean} [joined] Whether its letters change their shapes beside each other.
 */

// In hundredths of the board's width.
const ROOM = { width: 94, height: 50 };
const LARGEST_TILE = 12;
const LINE_HEIGHT = 1.55;
const LONGEST_WORD = 21;

const LETTER = /^(?!\u02bc)[\p{L}\p{N}]/u;
const RIGHT_TO_LEFT = /^(?=\p{L})[\u0590-\u08ff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const WITHOUT_SPACES = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;
const STANDS_ALONE =
  /^[\p{N}\p{sc=Common}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}\p{sc=Hebrew}\p{sc=Hangul}]/u;
// A character with its accents, or an emoji with its flag's other half, skin tone and partners.
const CHARACTERS = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|\u200d\p{ExtPict})*/gsu;

/** @type {Part} */
const SPACE = { text: " ", tiles: [], width: 0.55 };

/**
 * @param {string} phrase @param {string[]} cells The board's, in reading order.
 * @returns {{lines: Part[][], tile: number, rightToLeft: boolean}} `tile` is a tile's width.
 */
export function layOut(phrase, cells) {
  const characters = charactersOf(phrase, cells);
  const words = wordsOf(characters);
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
  const first = characters.find(({ text }) => /^\p{L}/u.test(text));
  return { ...best, lines: best.lines.map(inRuns), rightToLeft: Boolean(first?.rightToLeft) };
}

/** One part for each character. @param {string} phrase @param {string[]} cells @returns {Part[]} */
function charactersOf(phrase, cells) {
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
    const joined = !STANDS_ALONE.test(text) && !WITHOUT_SPACES.test(text);
    const rightToLeft = RIGHT_TO_LEFT.test(text);
    return [{ text, tiles: [{ text, cell }], width: 1, rightToLeft, joined }];
  };
  // As on the board, ﬁ is two letters and ² is a digit, but ™ stays a symbol.
  const plain = phrase.replace(/\P{S}+/gu, (text) => text.normalize("NFKC"));
  return (plain.match(CHARACTERS) ?? []).flatMap(partsFor);
}

/** A letter without its accents. @param {string} letter */
const bare = (letter) => letter.normalize("NFD").replace(/\p{M}/gu, "");

/** @param {string} text @returns {Part} */
function mark(text) {
  if (/^\p{Cf}/u.test(text)) return { text, tiles: [], width: 0 };
  if (/^[.,:;!¡'‘’‚ʼ()·]/.test(text)) return { text, tiles: [], width: 0.36 };
  return { text, tiles: [], width: /^[\p{ExtPict}\p{RI}—%@]/u.test(text) ? 1.15 : 0.62 };
}

/** The pieces after which a line may end, each with its space. @param {Part[]} characters */
function wordsOf(characters) {
  /** @type {Part[][]} */
  const words = [];
  characters.forEach((part, index) => {
    const before = characters[index - 1];
    if (part === SPACE && (!before || before === SPACE)) return;
    const mayBreak =
      before === SPACE
        ? !/^[!?:;»–—]/.test(part.text) || characters[index + 1]?.tiles.length
        : part.tiles.length && (/^[-–—/]/.test(before?.text) || WITHOUT_SPACES.test(part.text));
    if (!before || mayBreak || !words.length) words.push([]);
    words[words.length - 1].push(part);
  });
  return words.flatMap(divided);
}

/** A word that is too long for a line, in equal pieces. @param {Part[]} word */
function divided(word) {
  const count = Math.ceil(widthOf(trimmed(word)) / (LONGEST_WORD + 1));
  const size = Math.ceil(word.length / count);
  /** @type {Part[][]} */
  const pieces = [];
  for (let at = 0; at < word.length; at += size) {
    const piece = word.slice(at, at + size);
    const next = word[at + size];
    pieces.push(next?.tiles.length && !next.joined ? [...piece, mark("-")] : piece);
  }
  return pieces;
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

/** Join neighbouring letters of one kind of writing. @param {Part[]} line */
function inRuns(line) {
  /** @type {Part[]} */
  const runs = [];
  for (const part of line) {
    const last = runs.at(-1);
    const alike = last?.rightToLeft === part.rightToLeft && last?.joined === part.joined;
    if (last?.tiles.length && part.tiles.length && alike) {
      last.text += part.text;
      last.tiles = [...last.tiles, ...part.tiles];
      last.width += part.width;
    } else runs.push({ ...part });
  }
  return runs;
}

/** @param {Part[]} parts */
const widthOf = (parts) => parts.reduce((sum, part) => sum + part.width, 0);

/** @param {Part[]} parts */
const trimmed = (parts) => (parts.at(-1) === SPACE ? parts.slice(0, -1) : parts);
