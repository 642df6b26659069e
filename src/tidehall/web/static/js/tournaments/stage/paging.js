// Nobody scrolls a big screen. What does not fit is on pages that turn by themselves.

import {
  classes,
  html,
  range,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "../../lib/ui.js";

/** @typedef {{width: number, height: number}} Size In rem. */

/** The size of the element that is given the ref, once it is known. */
export function useRoom() {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [room, setRoom] = useState(/** @type {Size | undefined} */ (undefined));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (box.current);
    const measure = () => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setRoom({ width: element.clientWidth / rem, height: element.clientHeight / rem });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { box, room };
}

/** How often the page has been turned. @param {boolean} turning @param {number} everyMs */
export function useTurns(turning, everyMs) {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    if (!turning) return;
    const timer = setInterval(() => setTurns((last) => last + 1), everyMs);
    return () => clearInterval(timer);
  }, [turning]);
  return turns;
}

/** @param {{page: number, pages: number}} props */
export const PageDots = ({ page, pages }) =>
  pages > 1 &&
  html`
    <span class="tv-page-dots" aria-hidden="true">
      ${range(pages).map(
        (each) => html`
          <i class=${classes(each === page && "present")} />
        `,
      )}
    </span>
  `;
