// gettext for the browser. `make catalogue` finds the messages, so they must be literals.

export const SOURCE_LANGUAGE = "en";

/** @type {Record<string, Translations>} What has been fetched of each language. */
const catalogues = {};
let current = SOURCE_LANGUAGE;

export const language = () => current;

/** @param {string} tag */
export function setLanguage(tag) {
  current = tag;
  document.documentElement.lang = tag;
}

/** @param {string} tag @param {Translations} part */
export function addTranslations(tag, { messages, plural_forms }) {
  catalogues[tag] = { messages: { ...catalogues[tag]?.messages, ...messages }, plural_forms };
}

/** @param {string} tag @param {string} [displayLanguage] The language to say it in. */
export const languageName = (tag, displayLanguage = language()) =>
  new Intl.DisplayNames(displayLanguage, { type: "language" }).of(tag) ?? tag;

/** The browser's own variant of the page's language, which decides how dates are written. */
const locale = () =>
  navigator.languages.find((tag) => /^[a-z]+(-[a-z0-9]+)*$/i.test(tag) && isPageLanguage(tag)) ??
  current;

/** @param {string} tag */
const isPageLanguage = (tag) => tag.split("-")[0] === current;

/** @typedef {Record<string, string | number | null>} Values */

/** @param {string} template @param {Values} values */
const fill = (template, values) =>
  template.replace(/\{(\w+)\}/g, (placeholder, name) => String(values[name] ?? placeholder));

/** @param {string} message @param {Values} [values] */
export const t = (message, values = {}) =>
  fill(catalogues[current]?.messages[message]?.[0] ?? message, values);

/**
 * A message with plural forms, in which `{n}` is the count.
 * @param {string} one @param {string} many @param {number} n @param {Values} [values]
 */
export function tn(one, many, n, values = {}) {
  const size = Math.abs(n);
  const form = catalogues[current]?.plural_forms[size < 200 ? size : 100 + (size % 100)];
  const template = catalogues[current]?.messages[one]?.[form] ?? (size === 1 ? one : many);
  return fill(template, { n: number(n), ...values });
}

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const number = (value, options) =>
  value.toLocaleString(locale(), options).replace("-", "\u2212");

/** @param {number} value */
export const signed = (value) => number(value, { signDisplay: "exceptZero" });

/** @param {number} amount */
export const dollars = (amount) => `$${number(amount)}`;

/** @param {string[]} items */
export const formatList = (items) => new Intl.ListFormat(locale()).format(items);

/**
 * Not written in the templates, because htm drops a space that Prettier makes a line break.
 * No line begins with a dot.
 */
export const joinWithDots = (/** @type {string[]} */ ...facts) =>
  facts.filter(Boolean).join("\u00a0· ");

/** @param {string | Date} time @param {Intl.DateTimeFormatOptions} [options] */
export const date = (time, options = { dateStyle: "medium" }) =>
  new Date(time).toLocaleString(locale(), options);

/** @param {string} time */
export const dateAndTime = (time) => date(time, { dateStyle: "medium", timeStyle: "short" });
