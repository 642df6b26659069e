// Whether the visitor would lose something if the tab went to another page by itself.

import { signal } from "../lib/signal.js";

const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=range])";

/** Whether the page shows a running live game in which the visitor plays. */
export const playingHere = signal(false);

/** @param {Element | null} element */
const hasText = (element) =>
  Boolean(element?.matches(TEXT_FIELDS) && /** @type {HTMLInputElement} */ (element).value);

/** @param {Element} element */
const isUnsaved = (element) =>
  element.isConnected &&
  (element.matches(TEXT_FIELDS) ? hasText(element) : element.closest("form"));

/** @param {Set<Element>} edited From `edits.js`, which must listen from the first page on. */
export const isAtWork = (edited) =>
  playingHere.get() ||
  Boolean(document.querySelector("dialog[open]")) ||
  hasText(document.activeElement) ||
  [...edited].some(isUnsaved);
