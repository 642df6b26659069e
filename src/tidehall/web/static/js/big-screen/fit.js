import { classes, html, useLayoutEffect, useRef } from "../lib/ui.js";

const SMALLEST = 0.15;
/** A word is broken rather than made smaller than this, in rem. */
const LEGIBLE = 1.1;
const HALVINGS = 6;

/**
 * A box that shrinks its text until it fits: nothing on a TV can be scrolled, and names and their
 * number vary too much for a rule. The styles give the box its size and its largest font.
 * @param {{class?: string, children: Children}} props
 */
export function Fit({ class: name, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const fitted = useRef("");
  const refit = () => box.current && fit(box.current);
  useLayoutEffect(() => {
    const text = box.current?.textContent ?? "";
    if (text !== fitted.current) refit();
    fitted.current = text;
  });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(refit);
    if (box.current) observer.observe(box.current);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, []);
  return html`
    <div class=${classes("tv-fit", name)} ref=${box}><div>${children}</div></div>
  `;
}

/** @param {HTMLElement} box */
function fit(box) {
  const content = /** @type {HTMLElement} */ (box.firstElementChild);
  /** @param {number} scale */
  const fitsAt = (scale) => {
    content.style.fontSize = `${scale}em`;
    return content.offsetHeight <= box.clientHeight && content.offsetWidth <= box.clientWidth;
  };
  content.style.overflowWrap = "normal";
  if (fitsAt(1)) return;
  fitsAt(Math.min(1, (LEGIBLE * fontSizeOf(document.documentElement)) / fontSizeOf(box)));
  if (content.offsetWidth > box.clientWidth) content.style.overflowWrap = "anywhere";
  let [fits, tooLarge] = [SMALLEST, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (fits + tooLarge) / 2;
    if (fitsAt(middle)) fits = middle;
    else tooLarge = middle;
  }
  fitsAt(fits);
}

/** @param {Element} element */
const fontSizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
