// Making or changing a pack, beside a preview of how the house reads it.

import { ensureName } from "../../account/sign-in.js";
import { Choice, inputValue, TextField } from "../../components/fields.js";
import { Form } from "../../components/form.js";
import { Icon, IconButton } from "../../components/icons.js";
import { FetchFailure, Loading } from "../../components/states.js";
import { toast } from "../../components/toast.js";
import { get, post, request } from "../../lib/api.js";
import { useFetched } from "../../lib/fetching.js";
import { house } from "../../lib/house.js";
import { language, languageName, t, tn } from "../../lib/i18n.js";
import { navigate, useTitle } from "../../lib/router.js";
import { storeInTab, useDraft } from "../../lib/tab-storage.js";
import { html, useEffect, useState } from "../../lib/ui.js";
import { choosePhrases, keepCategories, usePhraseSources } from "./choice.js";
import { Preview } from "./preview.js";

const MAX_MEGABYTES = 2;
const MAX_NAME_LENGTH = 60;
const TYPING_MS = 400;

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
    <${Editor} pack=${data} />
  `;
}

/** @param {{pack?: WholePack}} props */
function Editor({ pack }) {
  const draft = `pack ${pack?.id ?? "new"}`;
  const [name, setName] = useDraft(`${draft} name`, pack?.name);
  const [text, setText] = useDraft(draft, pack && asText(pack));
  const [file, setFile] = useState(/** @type {File | null} */ (null));
  const [wanted, setLanguage] = useState(pack?.language ?? language());
  /** @type {string[]} */
  const languages = usePhraseSources().data?.built_in.map(
    (/** @type {PhraseSource} */ each) => each.language,
  ) ?? [wanted];
  const packLanguage = languages.includes(wanted) ? wanted : languages[0];
  const preview = usePreview(file ?? text);
  const leftOut = preview.found?.problems.length ?? 0;

  /** @param {File} [chosen] */
  function take(chosen) {
    if (!chosen) return;
    setFile(chosen);
    if (!name) setName(chosen.name.replace(/\.\w+$/, "").slice(0, MAX_NAME_LENGTH));
  }
  /** @param {DragEvent} event */
  function drag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") take(event.dataTransfer.files[0]);
  }
  /** @param {Event} event */
  function upload(event) {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    take(input.files?.[0]);
    input.value = "";
  }
  async function save() {
    const body = asBody(file ?? text);
    await ensureName();
    const path = `/packs${pack ? `/${pack.id}` : ""}?${new URLSearchParams({ name, language: packLanguage })}`;
    const saved = await request(pack ? "PUT" : "POST", path, body);
    const values = { name: saved.name };
    if (pack) {
      keepCategories(pack, await get(`/packs/${pack.id}`));
      toast(t("“{name}” is saved.", values));
    } else {
      choosePhrases(saved);
      toast(t("“{name}” is saved, and chosen for your next game.", values));
    }
    leave();
  }
  function leave() {
    storeInTab(draft, null);
    storeInTab(`${draft} name`, null);
    navigate("/puzzles");
  }

  return html`
    <div class="scores" onDragOver=${drag} onDrop=${drag}>
      <div class="card">
        <${Form} label=${t("Save the pack")} onSubmit=${save} onCancel=${leave}>
          <${TextField}
            label=${t("Name")}
            required
            maxlength=${MAX_NAME_LENGTH}
            autocomplete="off"
            value=${name}
            onChange=${setName}
          />
          ${
            house.public &&
            html`
              <p class="hint">
                ${t("Whoever sees a game online sees the pack’s name and the chosen categories.")}
              </p>
            `
          }
          ${
            file
              ? html`
                  <p class="chosen-file">
                    <bdi>${file.name}</bdi>
                    <${IconButton}
                      icon="close"
                      label=${t("Type the phrases instead")}
                      onClick=${() => setFile(null)}
                    />
                  </p>
                `
              : html`
                  <label class="field">
                    <span class="label">${t("Phrases, one a line")}</span>
                    <textarea
                      rows="9"
                      lang=${packLanguage}
                      value=${text}
                      placeholder=${t("Type or paste them here")}
                      onInput=${(/** @type {Event} */ event) => setText(inputValue(event))}
                    />
                  </label>
                `
          }
          <div>
            <label class="button">
              <${Icon} name="upload" />
              ${t("Upload a file")}
              <input
                class="visually-hidden"
                type="file"
                accept=".txt,.csv,.tsv,.xlsx,text/*"
                onChange=${upload}
              />
            </label>
          </div>
          <p class="hint">
            ${t("A phrase has 8 to 44 letters. A file is text, or a CSV, TSV or xlsx with a column headed “phrase” and, if you like, one headed “category”.")}
          </p>
          <${Choice}
            legend=${t("Language")}
            value=${packLanguage}
            options=${languages.map((value) => ({ value, label: languageName(value) }))}
            onChange=${setLanguage}
          />
          ${
            leftOut > 0 &&
            html`
              <p class="notice">
                ${tn("{n} line will be left out. The preview says why.", "{n} lines will be left out. The preview says why.", leftOut)}
              </p>
            `
          }
        <//>
      </div>
      <${Preview} ...${preview} />
    </div>
  `;
}

/** @param {File | string} source */
function usePreview(source) {
  const [preview, setPreview] = useState(
    /** @type {{found?: Api["Preview"], error?: Error}} */ ({}),
  );
  useEffect(() => {
    if (typeof source === "string" && !source.trim()) return setPreview({});
    let wanted = true;
    const read = async () => ({ found: await post("/puzzles/preview", asBody(source)) });
    const show = () =>
      read()
        .catch((error) => ({ error }))
        .then((result) => wanted && setPreview(result));
    const timer = setTimeout(show, typeof source === "string" ? TYPING_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, language()]);
  return preview;
}

/** A file that is too large is refused before any of it is sent. @param {File | string} source */
function asBody(source) {
  const body = typeof source === "string" ? new Blob([source]) : source;
  if (body.size <= MAX_MEGABYTES * 1024 ** 2) return body;
  throw new Error(t("A pack may be {limit} MB at most.", { limit: MAX_MEGABYTES }));
}

/** Text that reads back as the same pack. @param {WholePack} pack */
function asText({ phrases }) {
  if (!phrases.some((each) => each.category)) return phrases.map((each) => each.phrase).join("\n");
  const cell = (/** @type {string} */ text) =>
    /[";]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  const rows = phrases.map((each) => `${cell(each.phrase)}; ${cell(each.category)}`);
  return [language() === "de" ? "Begriff; Kategorie" : "phrase; category", ...rows].join("\n");
}
