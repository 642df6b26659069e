// Making or changing a pack: its name, its rows, and the files and lists that add to them.

import { ensureName } from "../../account/sign-in.js";
import { useAction } from "../../components/action.js";
import { Choice, inputValue, TextField } from "../../components/fields.js";
import { Icon } from "../../components/icons.js";
import { askFirst } from "../../components/question.js";
import { FetchFailure, Loading } from "../../components/states.js";
import { toast } from "../../components/toast.js";
import { get } from "../../lib/api.js";
import { useFetched } from "../../lib/fetching.js";
import { house } from "../../lib/house.js";
import { languageName, t, tn } from "../../lib/i18n.js";
import { navigate, useTitle } from "../../lib/router.js";
import { classes, html, useId, useState } from "../../lib/ui.js";
import { choosePhrases, keepCategories, usePhraseSources } from "./choice.js";
import { fingerprint, useDraftOf } from "./draft.js";
import { Preview, usePreview } from "./preview.js";
import { check, rowsOf, sendRows } from "./rows.js";
import { RowTable } from "./table.js";

const MAX_NAME_LENGTH = 60;
const NAMED_ROWS = 3;

/** @typedef {import("./rows.js").Row} Row */
/** @typedef {Api["WholePack"]} WholePack */

/** @param {{id?: string}} props */
export default function EditorPage({ id }) {
  const title = id ? t("Edit a pack") : t("Make a pack");
  useTitle(title);
  const { data, error, reload } = useFetched(id ? `/packs/${id}` : null);
  if (error)
    return html`
      <${FetchFailure} error=${error} reload=${reload} />
    `;
  if (id && !data)
    return html`
      <${Loading} />
    `;
  return html`
    <h1>${title}</h1>
    <${Editor} key=${id} pack=${data} />
  `;
}

/** @param {{pack?: WholePack}} props */
function Editor({ pack }) {
  const { draft, failure, change, noteChecked, discard } = useDraftOf(pack);
  const [file, setFile] = useState(/** @type {File | null} */ (null));
  const [problem, setProblem] = useState("");
  // The table starts afresh, on its first page, when its rows have been replaced.
  const [replacements, setReplacements] = useState(0);
  const preview = usePreview(file ?? draft.text);
  const run = useAction(setProblem);
  const form = useId();
  /** @type {string[]} */
  const languages = usePhraseSources().data?.built_in.map(
    (/** @type {PhraseSource} */ each) => each.language,
  ) ?? [draft.language];
  const language = languages.includes(draft.language) ? draft.language : languages[0];
  const previewing = Boolean(file || draft.text.trim());
  const unsaved = Boolean(file || draft.changes);

  /** @param {() => Promise<unknown>} action */
  function act(action) {
    setProblem("");
    run(action);
  }
  /** @param {File} [chosen] */
  function open(chosen) {
    if (!chosen) return;
    setFile(chosen);
    const name = chosen.name.replace(/\.\w+$/, "").slice(0, MAX_NAME_LENGTH);
    if (!draft.name) change(() => ({ name }));
  }
  /** @param {DragEvent} event */
  function drag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  }
  /** Move the preview's rows into the pack, and return them. @param {boolean} replace */
  async function take(replace) {
    const rows = rowsOf(await preview.latest());
    change((last) => ({
      rows: replace ? rows : [...last.rows, ...rows],
      ...(!file && { text: "" }),
    }));
    setFile(null);
    if (replace) setReplacements((last) => last + 1);
    return rows;
  }
  async function save() {
    if (file && (draft.rows.length || draft.text.trim()))
      throw new Error(t("First say whether the file adds to the pack or replaces it."));
    const results = await check([...draft.rows, ...(previewing ? await take(false) : [])]);
    noteChecked(results);
    const rows = [...results.values()];
    await askAboutLeftOut(rows);
    await ensureName();
    if (pack) await askIfChanged(pack, draft.base);
    const query = { name: draft.name, language };
    const saved = await (pack
      ? sendRows("PUT", `/packs/${pack.id}`, query, rows)
      : sendRows("POST", "/packs", query, rows));
    const values = { name: saved.name };
    if (pack) {
      keepCategories(pack, await get(`/packs/${pack.id}`));
      toast(t("“{name}” is saved.", values));
    } else {
      choosePhrases(saved);
      toast(t("“{name}” is saved, and chosen for your next game.", values));
    }
    discard();
    navigate("/puzzles");
  }
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    act(save);
  }
  async function giveUp() {
    await askToDiscard(pack);
    discard();
    setFile(null);
    setReplacements((last) => last + 1);
  }

  return html`
    <div class="pack-editor" onDragOver=${drag} onDrop=${drag}>
      <form class="card form" id=${form} onSubmit=${submit}>
        <${TextField}
          label=${t("Name")}
          required
          maxlength=${MAX_NAME_LENGTH}
          autocomplete="off"
          value=${draft.name}
          onChange=${(/** @type {string} */ name) => change(() => ({ name }))}
        />
        ${
          house.public &&
          html`
            <p class="hint">
              ${t("Whoever sees a game online sees the pack’s name and the chosen categories.")}
            </p>
          `
        }
        <${Choice}
          legend=${t("Language")}
          value=${language}
          options=${languages.map((value) => ({ value, label: languageName(value) }))}
          onChange=${(/** @type {string} */ chosen) => change(() => ({ language: chosen }))}
        />
        <${Sources}
          text=${draft.text}
          language=${language}
          more=${draft.rows.length > 0}
          disabled=${Boolean(file)}
          onText=${(/** @type {string} */ text) => change(() => ({ text }))}
          onFile=${open}
        />
      </form>
      <div class="column">
        ${
          previewing &&
          html`
            <${Preview}
              preview=${preview}
              rowCount=${draft.rows.length}
              onTake=${(/** @type {boolean} */ replace) => act(() => take(replace))}
              onCancel=${() => setFile(null)}
            />
          `
        }
        ${
          (!previewing || draft.rows.length > 0) &&
          html`
            <${RowTable}
              key=${replacements}
              rows=${draft.rows}
              language=${language}
              failure=${failure}
              onChange=${(/** @type {(rows: Row[]) => Row[]} */ changed) =>
                change((last) => ({ rows: changed(last.rows) }))}
            />
          `
        }
      </div>
      <div class=${classes("save-bar", unsaved && "unsaved")}>
        ${
          problem &&
          html`
            <p class="problem" role="alert">${problem}</p>
          `
        }
        <p role="status">${unsaved ? t("Draft, not saved yet") : t("No changes")}</p>
        ${
          unsaved
            ? html`
                <button class="button" onClick=${() => act(giveUp)}>${t("Discard")}</button>
              `
            : html`
                <a class="button" href="/puzzles">${t("Cancel")}</a>
              `
        }
        <button class="button primary" form=${form}>${t("Save the pack")}</button>
      </div>
    </div>
  `;
}

/**
 * The two ways to bring in many phrases.
 * @param {{text: string, language: string, more: boolean, disabled: boolean,
 *   onText: (text: string) => void, onFile: (file?: File) => void}} props
 */
function Sources({ text, language, more, disabled, onText, onFile }) {
  /** @param {Event} event */
  function upload(event) {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    onFile(input.files?.[0]);
    input.value = "";
  }
  return html`
    <label class="field">
      <span class="label">${more ? t("More phrases, one a line") : t("Phrases, one a line")}</span>
      <textarea
        rows=${more ? 3 : 7}
        lang=${language}
        value=${text}
        disabled=${disabled}
        placeholder=${t("Type or paste them here")}
        onInput=${(/** @type {Event} */ event) => onText(inputValue(event))}
      />
    </label>
    <div>
      <label class="button">
        <${Icon} name="upload" />
        ${t("Upload a file")}
        <input
          class="visually-hidden"
          type="file"
          accept=".txt,.csv,.tsv,.xlsx,.json,.jsonl,.md,text/*"
          onChange=${upload}
        />
      </label>
    </div>
    <p class="hint">
      ${t("A phrase has 8 to 44 letters. A file is text, CSV, TSV, JSON or xlsx, and you see how it is read before anything is saved.")}
    </p>
  `;
}

/** @param {Row[]} rows */
async function askAboutLeftOut(rows) {
  const leftOut = rows.filter((row) => row.problem);
  // If nothing is left, the house says so.
  if (!leftOut.length || leftOut.length === rows.length) return;
  await askFirst({
    title: tn("Save without {n} row?", "Save without {n} rows?", leftOut.length),
    label: t("Leave out and save"),
    content: html`
      <ul class="entries">
        ${leftOut.slice(0, NAMED_ROWS).map(
          ({ phrase, problem }) => html`
            <li>
              <span>
                <bdi>${phrase}</bdi>
                <small class="hint">${problem}</small>
              </span>
            </li>
          `,
        )}
      </ul>
    `,
  });
}

/** @param {WholePack} pack @param {number} base */
async function askIfChanged(pack, base) {
  if (fingerprint(await get(`/packs/${pack.id}`)) === base) return;
  await askFirst({
    title: t("Replace the newer pack?"),
    label: t("Replace"),
    content: html`
      <p>${t("The pack has been saved somewhere else since this draft began.")}</p>
    `,
  });
}

/** @param {WholePack} [pack] */
const askToDiscard = (pack) =>
  askFirst({
    title: t("Discard the draft?"),
    label: t("Discard"),
    content: html`
      <p>
        ${pack ? t("The pack stays as it was saved.") : t("Nothing of this pack has been saved.")}
      </p>
    `,
  });
