// The card that shows a finished game's result.

import { html, useLayoutEffect, useRef } from "../lib/ui.js";

// Whoever has scrolled this far down since the end is reading something else.
const SCROLLED_ON_PX = 100;

/** The ids of games that ended while they were on screen. */
export const justEnded = new Set();

/**
 * While `boardFirst` is set, the page is not scrolled to the card. Any further props go to the card.
 * @param {{view: View, boardFirst?: boolean, children: Children}} props
 */
export function ResultCard({ view, boardFirst = false, children, ...rest }) {
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  const fresh = useRef(justEnded.delete(view.id)).current;
  const scrolledAtFirst = useRef(scrollY).current;
  useLayoutEffect(() => {
    // The end is announced, so move the focus only if the focused element is gone.
    if (fresh && document.activeElement === document.body)
      card.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    const elsewhere =
      document.activeElement?.closest(".wall") || scrollY > scrolledAtFirst + SCROLLED_ON_PX;
    if (fresh && !boardFirst && !elsewhere) card.current?.scrollIntoView({ block: "nearest" });
  }, [boardFirst]);
  return html`
    <section class="result card" tabindex="-1" ref=${card} ...${rest}>${children}</section>
  `;
}
