// The card that shows a finished game's result.

import { html, useLayoutEffect, useRef } from "../lib/ui.js";

/** The ids of games that ended while they were on screen. */
export const justEnded = new Set();

/** @param {{view: View, children: Children}} props Any further props go to the card. */
export function ResultCard({ view, children, ...rest }) {
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  const fresh = useRef(justEnded.delete(view.id)).current;
  useLayoutEffect(() => {
    if (!fresh || document.activeElement?.closest(".wall")) return;
    // The end is announced, so move the focus only if the focused element is gone.
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return html`
    <section class="result card" tabindex="-1" ref=${card} ...${rest}>${children}</section>
  `;
}
