// Whether the visitor would lose something if the tab went to another page by itself.

import { signal } from "../lib/signal.js";

const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=range])";

/** Whether the page shows a running live game in which the visitor plays. */
export const playingHere = signal(false);

/** @type {Set<Element>} The text fields and the forms that were changed, and not sent since. */
const changed = new Set();

/** @param {Element | null | undefined} element */
const hasText = (element) =>
  Boolean(element?.matches(TEXT_FIELDS) && /** @type {HTMLInputElement} */ (element).value);

/** @param {Event} event */
function noteChange({ type, target }) {
  if (!(target instanceof Element)) return;
  if (type === "click" && !target.closest("button[type=button]")) return;
  const what = target.matches(TEXT_FIELDS) ? target : target.closest("form");
  for (const each of changed) if (!each.isConnected) changed.delete(each);
  if (what) changed.add(what);
}

addEventListener("input", noteChange, { capture: true });
addEventListener("click", noteChange, { capture: true });
addEventListener("submit", ({ target }) => {
  const form = /** @type {HTMLFormElement} */ (target);
  for (const each of [form, ...form.elements]) changed.delete(each);
});

export const isAtWork = () =>
  playingHere.get() ||
  hasText(document.activeElement) ||
  [...changed].some((each) => each.isConnected && (each.matches("form") || hasText(each)));
