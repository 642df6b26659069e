// A pack's unsaved changes. They survive a reload of the tab, and are checked as they are made.

import { language } from "../../lib/i18n.js";
import { storedInTab, storeInTab } from "../../lib/tab-storage.js";
import { useEffect, useRef, useState } from "../../lib/ui.js";
import { check, newRow, rowOf } from "./rows.js";

const TYPING_MS = 500;
// A larger pack is not sent whole after each change, so its new repeats show when it is saved.
const SMALL_PACK = 1000;

/**
 * @typedef {import("./rows.js").Row} Row
 * @typedef {object} Draft
 * @property {string} name
 * @property {string} language
 * @property {Row[]} rows
 * @property {string} text Typed or pasted, and not yet made into rows.
 * @property {number} base The fingerprint of the saved pack that it began from.
 * @property {number} changes How many have been made.
 */

/** @param {Api["WholePack"]} [pack] */
export function useDraftOf(pack) {
  const key = `pack draft ${pack?.id ?? "new"}`;
  const [draft, setDraft] = useState(() => restored(key) ?? asSaved(pack));
  const [failure, setFailure] = useState("");
  const latest = useRef(draft);
  latest.current = draft;

  /** @param {(last: Draft) => Partial<Draft>} changed */
  const change = (changed) =>
    setDraft((last) => ({ ...last, ...changed(last), changes: last.changes + 1 }));
  /** Rows that were changed meanwhile are other objects, and stay. @param {Map<Row, Row>} results */
  const noteChecked = (results) =>
    setDraft((last) => ({ ...last, rows: last.rows.map((row) => results.get(row) ?? row) }));
  function discard() {
    latest.current = asSaved(pack);
    setDraft(latest.current);
    storeInTab(key, null);
  }

  useEffect(() => {
    const keep = () => store(key, latest.current);
    addEventListener("pagehide", keep);
    return () => {
      removeEventListener("pagehide", keep);
      keep();
    };
  }, [key]);
  useEffect(() => {
    const timer = setTimeout(() => store(key, latest.current), TYPING_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  const unchecked = draft.rows.filter((row) => !row.checked);
  useEffect(() => {
    setFailure("");
    const small = draft.rows.length <= SMALL_PACK;
    if (!draft.changes || !(small ? draft.rows : unchecked).length) return;
    const all = small || unchecked.length > SMALL_PACK;
    let wanted = true;
    const run = () =>
      check(all ? draft.rows : unchecked, all)
        .then((results) => wanted && noteChecked(results))
        .catch((error) => wanted && setFailure(error.message));
    const timer = setTimeout(run, TYPING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [useRowChanges(draft), language()]);

  return { draft, failure, change, noteChecked, discard };
}

/** A number that goes up when the owner changes the rows, and not when a check does. @param {Draft} draft */
function useRowChanges({ rows, changes }) {
  const seen = useRef({ rows, changes, count: 0 });
  const last = seen.current;
  const changed = rows !== last.rows && changes !== last.changes;
  seen.current = { rows, changes, count: last.count + Number(changed) };
  return seen.current.count;
}

/** Tells whether a pack has been changed somewhere else. @param {Api["WholePack"]} [pack] */
export function fingerprint(pack) {
  const text = JSON.stringify(pack ?? null);
  let hash = 0;
  for (let place = 0; place < text.length; place++)
    hash = (Math.imul(hash, 31) + text.charCodeAt(place)) | 0;
  return hash;
}

/** @param {Api["WholePack"]} [pack] @returns {Draft} */
const asSaved = (pack) => ({
  name: pack?.name ?? "",
  language: pack?.language ?? language(),
  rows: pack?.phrases.map((each) => rowOf(each, { checked: true })) ?? [],
  text: "",
  base: fingerprint(pack),
  changes: 0,
});

/** Rows are stored as lists, since a tab has room for about 2.5 million characters. @param {string} key @param {Draft} draft */
function store(key, draft) {
  // If there is no room for this draft, an older one must not come back in its place.
  storeInTab(key, null);
  if (!draft.changes) return;
  const rows = draft.rows.map(({ phrase, category, also, problem, doubted }) =>
    doubted ? [phrase, category, also, problem] : [phrase, category, also],
  );
  storeInTab(key, { ...draft, rows });
}

/** @param {string} key @returns {Draft | null} */
function restored(key) {
  const stored = storedInTab(key);
  /** @param {string[]} cells */
  const row = ([phrase, category, also, problem = ""]) =>
    newRow({ phrase, category, also, problem, doubted: Boolean(problem) });
  return stored && { ...stored, rows: stored.rows.map(row) };
}
