// A pack's rows, a page at a time, to be searched, mended, removed and added to.

import { Choice, inputValue, TextField } from "../../components/fields.js";
import { Icon, IconButton } from "../../components/icons.js";
import { Empty } from "../../components/states.js";
import { number, t } from "../../lib/i18n.js";
import { classes, html, useId, useLayoutEffect, useRef, useState } from "../../lib/ui.js";
import { isEmpty, newRow } from "./rows.js";
import { readyAndLeftOut } from "./words.js";

const PAGE_SIZE = 15;
const MAX_SUGGESTIONS = 200;

/** @typedef {import("./rows.js").Row} Row */

/**
 * @param {{rows: Row[], language: string, failure: string,
 *   onChange: (changed: (rows: Row[]) => Row[]) => void}} props
 */
export function RowTable({ rows, language, failure, onChange }) {
  const [view, setView] = useState({ search: "", onlyLeftOut: false, page: 0 });
  const [removed, setRemoved] = useState(/** @type {{row: Row, place: number} | null} */ (null));
  // A row that is being mended stays in sight, although it no longer fits the filter.
  const touched = useRef(new Set());
  const toFocus = useRef(0);
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const suggestions = useId();

  const search = view.search.trim().toLowerCase();
  /** @param {Row} row */
  const fits = ({ key, phrase, category, also, problem }) =>
    touched.current.has(key) ||
    ((!view.onlyLeftOut || problem) &&
      (!search || `${phrase}\n${category}\n${also}`.toLowerCase().includes(search)));
  const places = [...rows.keys()].filter((place) => fits(rows[place]));
  const pages = Math.max(1, Math.ceil(places.length / PAGE_SIZE));
  const page = Math.min(view.page, pages - 1);
  const leftOut = rows.filter((row) => row.problem).length;
  const ready = rows.filter((row) => !row.problem && !isEmpty(row)).length;
  const categories = [...new Set(rows.map((row) => row.category))].filter(Boolean);

  /** @param {Partial<typeof view>} filter */
  function show(filter) {
    touched.current.clear();
    setView({ ...view, page: 0, ...filter });
  }
  /** @param {Row} row @param {Partial<Row>} fields */
  function edit({ key }, fields) {
    touched.current.add(key);
    const edited = (/** @type {Row} */ row) => ({ ...row, ...fields, checked: false });
    onChange((all) => all.map((row) => (row.key === key ? edited(row) : row)));
  }
  /** @param {number} place */
  function remove(place) {
    const row = rows[place];
    setRemoved(isEmpty(row) ? null : { row, place });
    onChange((all) => all.filter((each) => each.key !== row.key));
  }
  function undo() {
    if (!removed) return;
    onChange((all) => [...all.slice(0, removed.place), removed.row, ...all.slice(removed.place)]);
    setRemoved(null);
  }
  function add() {
    const row = newRow();
    toFocus.current = row.key;
    onChange((all) => [...all, row]);
    show({ search: "", onlyLeftOut: false, page: Math.floor(rows.length / PAGE_SIZE) });
  }
  /** @param {number} to */
  function turn(to) {
    setView({ ...view, page: to });
    if ((list.current?.getBoundingClientRect().top ?? 0) < 0) list.current?.scrollIntoView();
  }
  useLayoutEffect(() => {
    const input = list.current?.querySelector(`[data-key="${toFocus.current}"] input`);
    if (!(input instanceof HTMLElement)) return;
    input.focus();
    toFocus.current = 0;
  });

  return html`
    <section class="card pack-table">
      <header>
        <h2>${t("In the pack")}</h2>
        <p role="status">${rows.length > 0 && readyAndLeftOut(ready, leftOut)}</p>
      </header>
      ${
        failure &&
        html`
          <p class="problem" role="alert">${failure}</p>
        `
      }
      ${
        (rows.length > PAGE_SIZE || view.search || view.onlyLeftOut) &&
        html`
          <div class="filters">
            <${TextField}
              label=${t("Search")}
              hideLabel
              placeholder=${t("Search")}
              autocomplete="off"
              value=${view.search}
              onChange=${(/** @type {string} */ text) => show({ search: text })}
            />
            <${Choice}
              legend=${t("Which rows")}
              hideLegend
              value=${view.onlyLeftOut}
              options=${[
                { value: false, label: t("All") },
                { value: true, label: `${t("Left out")} (${number(leftOut)})` },
              ]}
              onChange=${(/** @type {boolean} */ only) => show({ onlyLeftOut: only })}
            />
          </div>
        `
      }
      ${
        places.length
          ? html`
              <div ref=${list}>
                <div class="pack-row titles" aria-hidden="true">
                  <span>${t("Phrase")}</span>
                  <span>${t("Category")}</span>
                  <span>${t("Also right")}</span>
                </div>
                <ul>
                  ${places.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(
                    (place) => html`
                      <${EditableRow}
                        key=${rows[place].key}
                        row=${rows[place]}
                        place=${place}
                        language=${language}
                        suggestions=${suggestions}
                        onEdit=${(/** @type {Partial<Row>} */ fields) => edit(rows[place], fields)}
                        onRemove=${() => remove(place)}
                      />
                    `,
                  )}
                </ul>
              </div>
            `
          : html`
              <${Empty}>
                ${rows.length ? t("No row matches.") : t("Your phrases show here as the game will read them.")}
              <//>
            `
      }
      <datalist id=${suggestions}>
        ${categories.slice(0, MAX_SUGGESTIONS).map(
          (name) => html`
            <option value=${name} />
          `,
        )}
      </datalist>
      ${
        removed &&
        html`
          <p class="hint" role="status">
            ${t("“{phrase}” is removed.", { phrase: removed.row.phrase })}${" "}
            <button class="link" onClick=${undo}>${t("Put it back")}</button>
          </p>
        `
      }
      <footer>
        <button class="button" onClick=${add}>
          <${Icon} name="plus" />
          ${t("Add a row")}
        </button>
        ${
          pages > 1 &&
          html`
            <${Pager} page=${page} pages=${pages} onTurn=${turn} />
          `
        }
      </footer>
      ${
        rows.length > 0 &&
        html`
          <p class="hint">
            ${t("Beside its category, a phrase can have other spellings that solve it, with semicolons between them: Mt Everest; Everest.")}
          </p>
        `
      }
    </section>
  `;
}

/**
 * @param {{row: Row, place: number, language: string, suggestions: string,
 *   onEdit: (fields: Partial<Row>) => void, onRemove: () => void}} props
 */
function EditableRow({ row, place, language, suggestions, onEdit, onRemove }) {
  const reason = useId();
  const values = { number: number(place + 1) };
  const trusted = row.doubted ? { doubted: false, problem: "" } : {};
  /** @param {"phrase" | "category" | "also"} field @param {string} label @param {object} more */
  const cell = (field, label, more) => html`
    <input
      type="text"
      dir="auto"
      lang=${language}
      autocomplete="off"
      aria-label=${label}
      value=${row[field]}
      onInput=${(/** @type {Event} */ event) =>
        onEdit({ [field]: inputValue(event), ...(field === "phrase" && trusted) })}
      ...${more}
    />
  `;
  return html`
    <li class=${classes("pack-row", Boolean(row.problem) && "left-out")} data-key=${row.key}>
      <small aria-hidden="true">${values.number}</small>
      ${cell("phrase", t("Phrase {number}", values), {
        "aria-invalid": Boolean(row.problem),
        "aria-describedby": row.problem ? reason : undefined,
      })}
      ${cell("category", t("Category of row {number}", values), {
        list: suggestions,
        placeholder: t("Category…"),
      })}
      ${cell("also", t("Also right in row {number}", values), { placeholder: t("Spellings…") })}
      <${IconButton} icon="bin" label=${t("Remove row {number}", values)} onClick=${onRemove} />
      ${
        row.problem &&
        html`
          <p>
            <span id=${reason}>${t("Left out: {reason}", { reason: row.problem })}</span>
            ${
              row.doubted &&
              html`
                <button class="link" onClick=${() => onEdit(trusted)}>${t("Keep it")}</button>
              `
            }
          </p>
        `
      }
    </li>
  `;
}

/** @param {{page: number, pages: number, onTurn: (page: number) => void}} props */
function Pager({ page, pages, onTurn }) {
  /** @param {import("../../components/icons.js").IconName} icon @param {string} label @param {number} to */
  const button = (icon, label, to) => html`
    <${IconButton}
      icon=${icon}
      label=${label}
      disabled=${to === page || to < 0 || to >= pages}
      data-repeats
      onClick=${() => onTurn(to)}
    />
  `;
  return html`
    <div class="pager">
      ${button("first", t("First page"), 0)} ${button("back", t("Previous page"), page - 1)}
      <span>${`${number(page + 1)} / ${number(pages)}`}</span>
      ${button("forward", t("Next page"), page + 1)} ${button("last", t("Last page"), pages - 1)}
    </div>
  `;
}
