import { joinWithDots, languageName, t } from "../../lib/i18n.js";

/** @returns {Record<string, string>} */
const builtInNames = () => ({
  proverbs: t("Proverbs"),
  idioms: t("Idioms"),
  things: t("Things"),
  places: t("Places"),
  food: t("Food"),
  children: t("For children"),
});

/** @param {string} name @param {unknown} ofAPack */
export const categoryName = (name, ofAPack) =>
  ofAPack ? name || t("No category") : builtInNames()[name];

/** @param {PhraseSource} source */
export const sourceName = (source) => source.name ?? languageName(source.language);

/** @param {PhraseSource["categories"]} categories */
export const phraseCount = (categories) => categories.reduce((sum, each) => sum + each.count, 0);

/** Where a game's phrase comes from. @param {ConfluxView} view */
export function phrasesInWords({ pack, language, categories, players, local }) {
  const author = players[pack?.by ?? -1]?.name;
  const writtenBy = author
    ? t("phrases written by {name}", { name: author })
    : t("phrases written by the host");
  const source = pack
    ? pack.name
    : t("Phrases in {language}", { language: languageName(language) });
  const chosen = categories.map((name) => categoryName(name, pack)).join(", ");
  const facts = [chosen ? `${source}: ${chosen}` : source, pack && !local ? writtenBy : ""];
  return joinWithDots(...facts.filter(Boolean));
}
