// The card that a finished game's result is on.

import { html, range, useLayoutEffect, useRef } from "../ui.js";

const CONFETTI = 48;

/** The games that ended while this page watched. */
export const justEnded = new Set();

/** @param {{view: View, children: Children}} props Any further props go to the card. */
export function Ending({ view, children, ...rest }) {
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  const fresh = useRef(justEnded.delete(view.id)).current;
  useLayoutEffect(() => {
    if (!fresh || document.activeElement?.closest(".wall")) return;
    // The end is announced, so the focus moves only if what had it is gone.
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const cheered = fresh && view.winners.some((seat) => view.players[seat].yours);
  return html`
    <section class="result card" tabindex="-1" ref=${card} ...${rest}>${children}</section>
    ${
      cheered &&
      html`
        <div class="confetti" aria-hidden="true">${range(CONFETTI).map(scrap)}</div>
      `
    }
  `;
}

/** Multiples of irrational numbers scatter evenly. @param {number} n */
const scrap = (n) => html`
  <i data-seat=${n % 6} style=${{ "--across": (n * 0.618) % 1, "--late": (n * 0.414) % 1 }} />
`;
