// Which phrases new games are dealt. The choice is stored in this browser.

import { get } from "../../lib/api.js";
import { useFetched } from "../../lib/fetching.js";
import { language } from "../../lib/i18n.js";
import { preferences, setPreferences } from "../../lib/preferences.js";

/**
 * The part of a stored choice that still exists: its pack may have been changed or removed.
 * @param {PhraseSources} available @param {PhraseChoice} wanted
 */
export function resolveChoice({ built_in, packs }, wanted) {
  /** @type {PhraseSource} */
  const source =
    packs.find((pack) => pack.id === wanted.pack) ??
    built_in.find((each) => each.language === (wanted.language ?? language())) ??
    built_in[0];
  const kept = source.categories.filter((each) => wanted.categories?.includes(each.name));
  const all = !kept.length || kept.length === source.categories.length;
  return { source, categories: all ? [] : kept };
}

/** @param {PhraseSource} source @param {string[]} [categories] @returns {PhraseChoice} */
export const choiceOf = (source, categories = []) => ({
  language: source.language,
  pack: source.id,
  categories,
});

/** A choice as a new game's options. @param {PhraseSources} available @param {PhraseChoice} wanted */
export function phraseOptions(available, wanted) {
  const { source, categories } = resolveChoice(available, wanted);
  const names = categories.map((each) => each.name);
  return choiceOf(source, names);
}

/** This browser's choice as a new game's options. @param {boolean} [packs] Whether a pack is allowed. */
export async function chosenPhrases(packs = true) {
  const available = await get("/puzzles");
  return phraseOptions(packs ? available : { ...available, packs: [] }, preferences.get().puzzles);
}

/** @param {PhraseChoice} puzzles */
export const rememberChoice = (puzzles) => setPreferences({ puzzles });

/** @param {PhraseSource} source @param {string[]} [categories] */
export const choosePhrases = (source, categories) => rememberChoice(choiceOf(source, categories));

/**
 * After a pack has been edited, keep its chosen categories. One with a new name is recognised by
 * its phrases.
 * @param {Api["WholePack"]} before @param {Api["WholePack"]} after
 */
export function keepCategories(before, after) {
  const { pack, categories = [] } = preferences.get().puzzles;
  if (pack !== after.id) return;
  const categoryNow = new Map(after.phrases.map((each) => [each.phrase, each.category]));
  /** @param {string} name */
  const followed = (name) => {
    if (after.categories.some((each) => each.name === name)) return name;
    const kept = before.phrases.find(
      (each) => each.category === name && categoryNow.has(each.phrase),
    );
    return categoryNow.get(kept?.phrase ?? "") ?? [];
  };
  choosePhrases(after, categories.flatMap(followed));
}

export const usePhraseSources = () => useFetched("/puzzles");
