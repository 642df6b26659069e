// Which phrases new games are dealt. The choice is stored in this browser.

import { get } from "../../lib/api.js";
import { useFetched } from "../../lib/fetching.js";
import { me } from "../../lib/house.js";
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

/** The choice as a new game's options. @param {boolean} [packs] Whether a pack is allowed. */
export async function chosenPhrases(packs = true) {
  const available = await get("/puzzles");
  const { source, categories } = resolveChoice(
    packs ? available : { ...available, packs: [] },
    preferences.get().puzzles,
  );
  return {
    language: source.language,
    pack: source.id,
    categories: categories.map((each) => each.name),
  };
}

/** @param {PhraseSource} source @param {string[]} [categories] */
export const choosePhrases = (source, categories = []) =>
  setPreferences({ puzzles: { language: source.language, pack: source.id, categories } });

export const usePhraseSources = () => useFetched("/puzzles", { version: me.use()?.name });
