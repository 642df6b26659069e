import { shownName } from "../../components/player-link.js";
import { joinWithDots, languageName, t, tn } from "../../lib/i18n.js";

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
    ? t("phrases written by {name}", { name: shownName(author) })
    : t("phrases written by the host");
  const source = pack
    ? pack.name
    : t("Phrases in {language}", { language: languageName(language) });
  const chosen = categories.map((name) => categoryName(name, pack)).join(", ");
  const facts = [chosen ? `${source}: ${chosen}` : source, pack && !local ? writtenBy : ""];
  return joinWithDots(...facts.filter(Boolean));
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
