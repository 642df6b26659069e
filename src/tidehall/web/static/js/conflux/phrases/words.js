import { shownName } from "../../components/player-link.js";
import { joinWithDots, language, languageName, t, tn } from "../../lib/i18n.js";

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

/**
 * Nothing for the default: all the built-in phrases, in the page's language.
 * @param {{pack?: unknown, pack_name?: string, language: string, categories: string[]}} choice
 */
export function choiceInWords({ pack, pack_name, language: tag, categories }) {
  const chosen = categories.map((name) => categoryName(name, pack)).join(", ");
  const foreign = tag !== language() && t("Phrases in {language}", { language: languageName(tag) });
  const source = pack ? pack_name : foreign;
  if (source) return chosen ? `${source}: ${chosen}` : source;
  return chosen && t("Phrases: {choice}", { choice: chosen });
}

/** Where a game's phrase comes from, unless that is the default. @param {ConfluxView} view */
export function phrasesInWords(view) {
  const { pack, players, local } = view;
  const author = players[pack?.by ?? -1]?.name;
  const writtenBy = author
    ? t("phrases written by {name}", { name: shownName(author) })
    : t("phrases written by the host");
  return joinWithDots(
    choiceInWords({ ...view, pack_name: pack?.name }),
    pack && !local ? writtenBy : "",
  );
}

/** @param {number} ready @param {number} leftOut */
export function readyAndLeftOut(ready, leftOut) {
  const kept = tn("{n} phrase is ready.", "{n} phrases are ready.", ready);
  return leftOut ? `${kept} ${tn("{n} is left out.", "{n} are left out.", leftOut)}` : kept;
}

export const separatorNames = () => ({
  none: t("No separator"),
  tab: t("Tab"),
  comma: t("Comma"),
  semicolon: t("Semicolon"),
  colon: t("Colon"),
  bar: t("Vertical bar"),
  dash: t("Dash"),
  equals: t("Equals sign"),
  bracket: t("Bracket"),
});

/** Those to choose from, by Python's names. @param {string} used It is always among them. */
export function encodingNames(used) {
  /** @type {Record<string, string>} */
  const names = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    cp1252: t("Western European"),
    cp1250: t("Central European"),
    cp1257: t("Baltic"),
    cp1251: t("Cyrillic"),
    cp1253: languageName("el"),
    cp1254: languageName("tr"),
    cp932: languageName("ja"),
    cp949: languageName("ko"),
    gb18030: languageName("zh"),
    "mac-roman": "Mac Roman",
    cp850: "DOS (cp850)",
  };
  return { ...names, [used]: names[used] ?? used.toUpperCase() };
}
