// The controls that choose the phrases.

import { Dialog, DialogButton } from "../../components/dialog.js";
import { inputValue } from "../../components/fields.js";
import { Icon } from "../../components/icons.js";
import { Fetched } from "../../components/states.js";
import { number, t, tn } from "../../lib/i18n.js";
import { preferences } from "../../lib/preferences.js";
import { html } from "../../lib/ui.js";
import { choiceOf, rememberChoice, resolveChoice, usePhraseSources } from "./choice.js";
import { categoryName, phraseCount, sourceName } from "./words.js";

/**
 * A source of phrases and some of its categories. The children follow the count of phrases.
 * @param {{available: PhraseSources, value: PhraseChoice,
 *   onChange: (value: PhraseChoice) => void, children?: Children}} props
 */
export function PhrasePicker({ available, value, onChange, children }) {
  const sources = [...available.built_in, ...available.packs];
  const { source, categories } = resolveChoice(available, value);
  const names = categories.map((each) => each.name);
  const count = phraseCount(categories.length ? categories : source.categories);
  /** @param {string} label @param {boolean} checked @param {string[]} next @param {number} size */
  const chip = (label, checked, next, size) => html`
    <label>
      <input
        type="checkbox"
        checked=${checked}
        onChange=${() => onChange(choiceOf(source, next))}
      />
      <bdi>${label}</bdi>
      <small>${number(size)}</small>
    </label>
  `;
  return html`
    <label class="field">
      <span class="label">${t("Phrases")}</span>
      <select
        onChange=${(/** @type {Event} */ event) => onChange(choiceOf(sources[Number(inputValue(event))]))}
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
      ${tn("{n} phrase to draw from.", "{n} phrases to draw from.", count)}${" "}${children}
    </p>
  `;
}

export const NewPackLink = () => html`
  <a href="/puzzles/new">${t("Make a pack of your own")}</a>
`;

/** The picker for this browser's choice. */
export function PhrasesField() {
  const { puzzles } = preferences.use();
  const picker = (/** @type {PhraseSources} */ available) => html`
    <${PhrasePicker} available=${available} value=${puzzles} onChange=${rememberChoice}>
      <${NewPackLink} />
    <//>
  `;
  return html`
    <${Fetched} from=${usePhraseSources()}>${picker}<//>
  `;
}

/** Says what the next game's phrases are, and lets them be changed. */
export function PhrasesButton() {
  const { puzzles } = preferences.use();
  const available = usePhraseSources().data;
  const chosen = available && resolveChoice(available, puzzles);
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
        <${PhrasesField} />
        <div class="buttons">
          <button class="button primary" onClick=${close}>${t("Done")}</button>
        </div>
      </div>
    <//>
  `;
  return html`
    <${DialogButton} class="button quiet" dialog=${dialog}>
      <${Icon} name="quote" />
      <bdi>
        ${chosen ? t("Phrases: {choice}", { choice: which || sourceName(chosen.source) }) : t("Phrases")}
      </bdi>
    <//>
  `;
}
