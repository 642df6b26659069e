// Fetching translations. Each bundle has its own, so that a page loads only the text it can show.

import { addTranslations, language, SOURCE_LANGUAGE, setLanguage } from "./i18n.js";
import { staticAddress } from "./registry.js";

/** The bundles that this tab has asked for, by the name of their first module. */
const bundles = new Set(["js/main.js"]);
/** @type {Set<string>} */
const fetched = new Set();

/** Get a bundle's translations in the present language. @param {string} bundle */
export function loadMessages(bundle) {
  bundles.add(bundle);
  return fetchMissing(language());
}

/** Get another language's translations, and then switch to it. @param {string} tag */
export async function loadLanguage(tag) {
  await fetchMissing(tag);
  setLanguage(tag);
}

/** @param {string} tag */
async function fetchMissing(tag) {
  if (tag === SOURCE_LANGUAGE) return;
  const missing = [...bundles]
    .map((bundle) => bundle.replace(/^js(.*)\.js$/, `messages/${tag}$1.json`))
    .filter((path) => !fetched.has(path));
  if (!missing.length) return;
  await Promise.all(missing.map((path) => fetchPart(tag, path)));
  // Another bundle may have been asked for meanwhile.
  await fetchMissing(tag);
}

/** @param {string} tag @param {string} path */
async function fetchPart(tag, path) {
  const response = await fetch(staticAddress(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  addTranslations(tag, await response.json());
  fetched.add(path);
}
