// The rows of a pack that is being edited, and asking the house what is wrong with them.

import { request } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";

const MAX_MEGABYTES = 5;
// These are doubts about a file, which a check of the row by itself would not find again.
const DOUBTS = ["heading", "title", "surplus", "headless", "markup", "misencoded"];

/**
 * A change makes a new object with the same `key`.
 * @typedef {object} Row
 * @property {number} key
 * @property {string} phrase
 * @property {string} category
 * @property {string} also With semicolons between them.
 * @property {string} problem Why it would be left out, if it would.
 * @property {boolean} doubted Left out until its phrase is changed, or its owner says to keep it.
 * @property {boolean} checked
 */

let lastKey = 0;

/** @param {Partial<Row>} [fields] @returns {Row} */
export const newRow = (fields) => ({
  key: ++lastKey,
  phrase: "",
  category: "",
  also: "",
  problem: "",
  doubted: false,
  checked: false,
  ...fields,
});

/** @param {{phrase: string, category: string, also?: string[]}} each @param {Partial<Row>} [more] */
export const rowOf = ({ phrase, category, also = [] }, more) =>
  newRow({ phrase, category, also: also.join("; "), ...more });

/** All of a file's rows in their order, with those that it would leave out. @param {Api["Preview"]} found */
export function rowsOf({ phrases, problems }) {
  const problemAt = new Map(problems.map((each) => [each.row, each]));
  let next = 0;
  return Array.from({ length: phrases.length + problems.length }, (_, place) => {
    const problem = problemAt.get(place);
    if (!problem) return rowOf(phrases[next++]);
    return rowOf(problem, { problem: problem.message, doubted: DOUBTS.includes(problem.error) });
  });
}

/** @param {Row} row */
export const isEmpty = (row) => !(row.phrase + row.category + row.also).trim();

/**
 * Send a file. One that is too large is refused before any of it is sent.
 * @param {string} method @param {string} path @param {Record<string, string>} query @param {Blob} file
 */
export async function sendFile(method, path, query, file) {
  if (file.size > MAX_MEGABYTES * 1024 ** 2)
    throw new Error(t("A pack may be {limit} MB at most.", { limit: MAX_MEGABYTES }));
  return request(method, `${path}?${new URLSearchParams(query)}`, file);
}

/**
 * A doubted row goes as an empty one, so that the house numbers the rows as the editor does.
 * @param {string} method @param {string} path @param {Record<string, string>} query @param {Row[]} rows
 */
export function sendRows(method, path, query, rows) {
  const sent = rows.map(({ phrase, category, also, doubted }) =>
    doubted
      ? { phrase: "" }
      : { phrase, ...(category && { category }), ...(also && { also: [also] }) },
  );
  return sendFile(method, path, { ...query, format: "rows" }, new Blob([JSON.stringify(sent)]));
}

/**
 * What each of these rows becomes once it is checked.
 * @param {Row[]} rows @param {boolean} [all] Whether they are the whole pack, so that repeats show.
 * @returns {Promise<Map<Row, Row>>}
 */
export async function check(rows, all = true) {
  /** @type {Api["Preview"]} */
  const { problems } = await sendRows("POST", "/puzzles/preview", {}, rows);
  const found = problems.filter((each) => all || each.error !== "repeated");
  const messageAt = new Map(found.map((each) => [each.row, each.message]));
  /** @param {Row} row @param {number} place */
  const problemOf = (row, place) => {
    if (row.doubted) return row.problem;
    return isEmpty(row) ? "" : (messageAt.get(place) ?? "");
  };
  return new Map(
    rows.map((row, place) => [row, { ...row, problem: problemOf(row, place), checked: true }]),
  );
}
