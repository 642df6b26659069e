import { dollars } from "../lib/i18n.js";
import { html, prefersReducedMotion, useEffect, useRef, useState } from "../lib/ui.js";

const COUNT_MS = 800;

/**
 * An amount that counts up or down to each new value, and to its first one if `from` is given.
 * @param {{amount: number, from?: number, ms?: number}} props
 */
export function Money({ amount, from = amount, ms = COUNT_MS }) {
  const [shown, setShown] = useState(prefersReducedMotion() ? amount : from);
  const frame = useRef(0);
  useEffect(() => {
    if (prefersReducedMotion() || document.hidden || !ms) return setShown(amount);
    const [start, began] = [shown, performance.now()];
    const count = () => {
      const done = Math.min(1, (performance.now() - began) / ms);
      setShown(Math.round(start + (amount - start) * done));
      if (done < 1 && start !== amount) frame.current = requestAnimationFrame(count);
    };
    count();
    return () => cancelAnimationFrame(frame.current);
  }, [amount, ms]);
  return html`
    <span class="money">${dollars(shown)}</span>
  `;
}
