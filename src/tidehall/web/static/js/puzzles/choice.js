// The phrases of new games of CONFLUX, which this browser remembers.

import { get } from "../api.js";
import { me } from "../house.js";
import { language, number, t, tn } from "../i18n.js";
import { Dialog, Opener } from "../parts/dialog.js";
import { typed } from "../parts/fields.js";
import { Icon } from "../parts/icons.js";
import { Fetched } from "../parts/states.js";
import { prefer, preferences } from "../preferences.js";
import { useFetched } from "../requests.js";
import { html } from "../ui.js";
import { categoryName, phraseCount, sourceName } from "./words.js";

/** What is left of a choice, whose pack may have changed. @param {OnOffer} offer @param {PuzzleChoice} wanted */
function resolved({ built_in, packs }, wanted) {
  const source =
    packs.find((pack) => pack.id === wanted.pack) ??
    built_in.find((each) => each.language === (wanted.language ?? language())) ??
    built_in[0];
  const kept = source.categories.filter((each) => wanted.categories?.includes(each.name));
  const all = !kept.length || kept.length === source.categories.length;
  return { source, categories: all ? [] : kept };
}

/** The choice as a new game's options. @param {boolean} [packs] Whether a pack will do. */
export async function chosenPuzzles(packs = true) {
  const offer = await get("/puzzles");
  const { source, categories } = resolved(
    packs ? offer : { ...offer, packs: [] },
    preferences.get().puzzles,
  );
  return {
    language: source.language,
    pack: source.id,
    categories: categories.map((each) => each.name),
  };
}

/** @param {PhraseSource} source @param {string[]} [categories] */
export const choosePuzzles = (source, categories = []) =>
  prefer({ puzzles: { language: source.language, pack: source.id, categories } });

export const useOnOffer = () => useFetched("/puzzles", { version: me.use()?.name });

export function PuzzlesField() {
  const { puzzles } = preferences.use();
  /** @param {OnOffer} offer */
  function fields(offer) {
    const sources = [...offer.built_in, ...offer.packs];
    const { source, categories } = resolved(offer, puzzles);
    const names = categories.map((each) => each.name);
    const count = phraseCount(categories.length ? categories : source.categories);
    /** @param {string} label @param {boolean} checked @param {string[]} next @param {number} size */
    const chip = (label, checked, next, size) => html`
      <label>
        <input type="checkbox" checked=${checked} onChange=${() => choosePuzzles(source, next)} />
        <bdi>${label}</bdi>
        <small>${number(size)}</small>
      </label>
    `;
    return html`
      <label class="field">
        <span class="label">${t("Phrases")}</span>
        <select
          onChange=${(/** @type {Event} */ event) => choosePuzzles(sources[Number(typed(event))])}
        >
          ${sources.map(
            (each, index) => html`
              <option value=${index} selected=${each === source}>${sourceName(each)}</option>
            `,
          )}
        </select>
      </label>
      <fieldset class="field" hidden=${source.categories.length < 2}>
        <legend>${t("Categories")}</legend>
        <div class="chips">
          ${chip(t("All"), !names.length, [], phraseCount(source.categories))}
          ${source.categories.map(({ name, count }) => {
            const on = names.includes(name);
            const next = on ? names.filter((each) => each !== name) : [...names, name];
            return chip(categoryName(name, source.id), on, next, count);
          })}
        </div>
      </fieldset>
      <p class="hint">
        ${tn("{n} phrase to draw from.", "{n} phrases to draw from.", count)}${" "}
        <a href="/puzzles/new">${t("Make a pack of your own")}</a>
      </p>
    `;
  }
  return html`
    <${Fetched} from=${useOnOffer()}>${fields}<//>
  `;
}

/** Says what the next game's phrases are, and lets them be changed. */
export function PuzzlesButton() {
  const { puzzles } = preferences.use();
  const offer = useOnOffer().data;
  const chosen = offer && resolved(offer, puzzles);
  /** @type {string[]} */
  const categories =
    chosen?.categories.map((/** @type {{name: string}} */ each) =>
      categoryName(each.name, chosen.source.id),
    ) ?? [];
  const which =
    categories.length > 2
      ? tn("{n} category", "{n} categories", categories.length)
      : categories.join(", ");
  const dialog = (/** @type {() => void} */ close) => html`
    <${Dialog} title=${t("Which phrases?")} onClose=${close}>
      <div class="form">
        <${PuzzlesField} />
        <div class="buttons">
          <button class="button primary" onClick=${close}>${t("Done")}</button>
        </div>
      </div>
    <//>
  `;
  return html`
    <${Opener} class="button quiet" dialog=${dialog}>
      <${Icon} name="quote" />
      <bdi>
        ${chosen ? t("Phrases: {choice}", { choice: which || sourceName(chosen.source) }) : t("Phrases")}
      </bdi>
    <//>
  `;
}
