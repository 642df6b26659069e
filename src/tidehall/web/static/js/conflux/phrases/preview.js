// A file or a pasted list as the house reads it, before its rows go into the pack.

import { inputValue } from "../../components/fields.js";
import { Loading } from "../../components/states.js";
import { Warning } from "../../components/warning.js";
import { language, t, tn } from "../../lib/i18n.js";
import { classes, html, useEffect, useLayoutEffect, useRef, useState } from "../../lib/ui.js";
import { sendFile } from "./rows.js";
import { encodingNames, readyAndLeftOut, separatorNames } from "./words.js";

const TYPING_MS = 400;
const SHOWN_PROBLEMS = 3;
const COLUMNS = /** @type {const} */ (["column", "category_column", "also_column"]);

/**
 * @typedef {File | string} Source
 * @typedef {Record<string, string>} Choices The guesses that the owner has overruled.
 * @typedef {{source?: Source, choices?: Choices, found?: Api["Preview"], error?: Error}} Result
 */

/** @type {Choices} */
const NO_CHOICES = {};

/** @param {Source} source */
export function usePreview(source) {
  const [chosen, setChosen] = useState({ source, choices: NO_CHOICES });
  const [result, setResult] = useState(/** @type {Result} */ ({}));
  const typed = typeof source === "string";
  /** A list that is being typed in stays the same list. @param {Source} [other] */
  const isSame = (other) => other === source || (typed && typeof other === "string");
  const choices = isSame(chosen.source) ? chosen.choices : NO_CHOICES;
  const current = result.source === source && result.choices === choices;

  /** @returns {Promise<Api["Preview"]>} */
  const read = () =>
    typed
      ? sendFile("POST", "/puzzles/preview", { ...choices, encoding: "utf-8" }, new Blob([source]))
      : sendFile("POST", "/puzzles/preview", choices, source);
  useEffect(() => {
    if (typed && !source.trim()) {
      setChosen({ source, choices: NO_CHOICES });
      return setResult({});
    }
    let wanted = true;
    /** After a choice that fails, the table stays, so that another can be made. @param {Result} next */
    const note = (next) =>
      wanted &&
      setResult((last) => ({ found: isSame(last.source) ? last.found : undefined, ...next }));
    const show = () =>
      read()
        .then((found) => note({ source, choices, found }))
        .catch((error) => note({ source, choices, error }));
    const timer = setTimeout(show, typed && result.source !== source ? TYPING_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, choices, language()]);

  const shown = isSame(result.source);
  return {
    source,
    choices,
    found: shown ? result.found : undefined,
    error: shown ? result.error : undefined,
    busy: !current,
    choose: (/** @type {Choices} */ next) => setChosen({ source, choices: next }),
    latest: async () => (current && !result.error && result.found) || read(),
  };
}

/**
 * @param {{preview: ReturnType<typeof usePreview>, rowCount: number,
 *   onTake: (replace: boolean) => void, onCancel: () => void}} props
 */
export function Preview({ preview, rowCount, onTake, onCancel }) {
  const { source, found, error, busy } = preview;
  const file = typeof source === "string" ? null : source;
  const { phrases = [], problems = [], warnings = [], table } = found ?? {};
  const count = phrases.length + problems.length;
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  // On a phone this comes below the button that chose the file.
  useLayoutEffect(() => {
    if (file) card.current?.scrollIntoView({ block: "nearest" });
  }, [file, Boolean(found)]);
  return html`
    <section class="card pack-preview" ref=${card} aria-busy=${busy}>
      <h2><bdi>${file?.name ?? t("Preview")}</bdi></h2>
      ${
        !found &&
        !error &&
        html`
          <${Loading} />
        `
      }
      <div role="status">
        <p class=${error ? "problem" : "outcome"}>
          ${error?.message ?? (found && readyAndLeftOut(phrases.length, problems.length))}
        </p>
      </div>
      ${
        !error &&
        html`
          ${warnings.map(
            ({ message }) => html`
              <${Warning}>${`${message[0].toUpperCase()}${message.slice(1)}.`}<//>
            `,
          )}
        `
      }
      <div class="buttons">
        ${
          count > 0 &&
          !error &&
          html`
            <button class="button primary" onClick=${() => onTake(false)}>
              ${tn("Add {n} row", "Add {n} rows", count)}
            </button>
            <button class="button" hidden=${!rowCount} onClick=${() => onTake(true)}>
              ${tn("Replace the pack’s {n} row", "Replace the pack’s {n} rows", rowCount)}
            </button>
          `
        }
        <button class="button quiet" hidden=${!file} onClick=${onCancel}>
          ${t("Do not use this file")}
        </button>
      </div>
      ${
        table &&
        html`
          <${Sample} table=${table} />
          <${Options} table=${table} preview=${preview} />
        `
      }
      <${Problems} problems=${error ? [] : problems} />
    </section>
  `;
}

/** @returns {Record<typeof COLUMNS[number], string>} */
const roleNames = () => ({
  column: t("Phrase"),
  category_column: t("Category"),
  also_column: t("Also right"),
});

/** @param {Api["PackTable"]} table @param {number} index */
const columnName = (table, index) =>
  table.names[index] || t("Column {number}", { number: index + 1 });

/** @param {{table: Api["PackTable"]}} props */
function Sample({ table }) {
  const roles = table.names.map((_, index) => COLUMNS.find((each) => table[each] === index + 1));
  const styleOf = (/** @type {string | undefined} */ role) =>
    classes(role && (role === "column" ? "phrase-column" : "used-column"));
  return html`
    <div class="sample" tabindex="0" role="group" aria-label=${t("The first rows")}>
      <table>
        <thead hidden=${table.names.length < 2}>
          <tr>
            ${roles.map(
              (role, index) => html`
                <th scope="col" class=${styleOf(role)}>
                  <span class="tag" hidden=${!role}>${role && roleNames()[role]}</span>
                  <bdi>${columnName(table, index)}</bdi>
                </th>
              `,
            )}
          </tr>
        </thead>
        <tbody>
          ${table.sample.map(
            (cells) => html`
              <tr>
                ${cells.map(
                  (cell, index) => html`
                    <td class=${styleOf(roles[index])}><bdi>${cell}</bdi></td>
                  `,
                )}
              </tr>
            `,
          )}
        </tbody>
      </table>
    </div>
  `;
}

/** @param {{table: Api["PackTable"], preview: ReturnType<typeof usePreview>}} props */
function Options({ table, preview: { source, choices, choose } }) {
  /**
   * @param {string} label @param {"header" | "separator" | "encoding" | typeof COLUMNS[number]} key
   * @param {string[][]} options Pairs of a value and its label.
   */
  const select = (label, key, options) => html`
    <label class="field">
      <span class="label">${label}</span>
      <select
        onChange=${(/** @type {Event} */ event) => choose(withChoice(choices, key, inputValue(event)))}
      >
        ${options.map(
          ([value, text]) => html`
            <option value=${value} selected=${value === (choices[key] ?? `${table[key]}`)}>
              ${text}
            </option>
          `,
        )}
      </select>
    </label>
  `;
  const columns = table.names.map((_, index) => [`${index + 1}`, columnName(table, index)]);
  const { encoding, separator, header } = table;
  return html`
    <div class="options">
      ${
        columns.length > 1 &&
        COLUMNS.map((key) =>
          select(
            roleNames()[key],
            key,
            key === "column" ? columns : [["0", t("None")], ...columns],
          ),
        )
      }
      ${
        header !== null &&
        select(t("First row"), "header", [
          ["true", t("Is a header")],
          ["false", t("Is a phrase")],
        ])
      }
      ${separator && select(t("Separator"), "separator", Object.entries(separatorNames()))}
      ${
        encoding &&
        typeof source !== "string" &&
        select(t("Encoding"), "encoding", Object.entries(encodingNames(encoding)))
      }
    </div>
  `;
}

/** A column has one use, and another separator makes other columns. @param {Choices} choices @param {string} key @param {string} value */
function withChoice(choices, key, value) {
  /** @param {[string, string]} other */
  const stays = ([otherKey, otherValue]) =>
    !otherKey.endsWith("column") ||
    (key !== "separator" && (otherValue !== value || value === "0"));
  return { ...Object.fromEntries(Object.entries(choices).filter(stays)), [key]: value };
}

/** @param {{problems: Api["Problem"][]}} props */
const Problems = ({ problems }) =>
  problems.length > 0 &&
  html`
    <div class="pack-rows notice">
      <ul aria-label=${t("Left out")}>
        ${problems.slice(0, SHOWN_PROBLEMS).map(
          ({ place, phrase, message }) => html`
            <li>
              <bdi>${phrase}</bdi>
              <small>${`${place}: ${message}`}</small>
            </li>
          `,
        )}
      </ul>
      <small>${t("Add the rows, and you can correct those that are left out.")}</small>
    </div>
  `;
