import { html, prefersReducedMotion, range, render, useLayoutEffect } from "../lib/ui.js";

const PIECES = 110;

/** One burst from the lower corners of the window, wherever in the page this is placed. */
export function Confetti() {
  useLayoutEffect(() => {
    if (prefersReducedMotion()) return;
    // Inside a board it would be confined: to some browsers, a container is a window of its own.
    const layer = document.createElement("div");
    layer.className = "confetti";
    layer.setAttribute("aria-hidden", "true");
    (document.fullscreenElement ?? document.body).append(layer);
    render(range(PIECES).map(piece), layer);
    return () => layer.remove();
  }, []);
  return null;
}

/** Multiples of irrational numbers spread the pieces evenly. @param {number} n */
const piece = (n) => html`
  <i
    data-seat=${(n >> 1) % 6}
    style=${{
      "--side": n % 2 ? 1 : -1,
      "--far": (n * Math.SQRT2) % 1,
      "--high": (n * Math.sqrt(3)) % 1,
      "--late": (n * Math.sqrt(5)) % 1,
    }}
  />
`;
