// Runs the bundles, in which the server sends many modules and stylesheets together. Two bundles
// can hold the same module, and it must still run only once. See docs/client.md.
// This file is served as it is, so it cannot import the others.

/** @type {Map<string, () => any>} */
const definitions = new Map();
/** @type {Map<string, any>} */
const exported = new Map();
/** @type {CSSStyleSheet[]} It has gaps where a sheet has not been loaded. */
const sheets = [];

/** @param {string} name @param {() => any} run Returns the module's exports. */
export function define(name, run) {
  definitions.set(name, run);
}

/** A module's exports. @param {string} name */
export function require(name) {
  if (!exported.has(name)) exported.set(name, definitions.get(name)?.());
  return exported.get(name);
}

/**
 * `place` keeps the cascade the same in whatever order the pages are visited.
 * @param {number} place @param {string} text
 */
export function addStyles(place, text) {
  if (sheets[place]) return;
  sheets[place] = new CSSStyleSheet();
  sheets[place].replaceSync(text);
  document.adoptedStyleSheets = sheets.filter(Boolean);
}

/** The address of a file of this tab's release. @param {string} path Below `static/`. */
export const staticAddress = (path) => new URL(`../../${path}`, import.meta.url).href;

/** Fetch a module's bundle and return the module's exports. @param {string} name */
export async function importBundle(name) {
  return (await import(staticAddress(name.replace(/^js/, "bundles")))).default;
}
