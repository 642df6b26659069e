// Fitting the puzzle and the guess box into what an on-screen keyboard leaves of the page.

import { useLayoutEffect, useState } from "../lib/ui.js";

/** With less height than this, the usual layout has no room for both. */
const CRAMPED_PX = 540;

/**
 * Whether little of the page can be seen. Meanwhile `--visible-top` and `--visible-height` tell the
 * styles which part: most phones lay the keyboard over the page, and no CSS unit follows that.
 */
export function useCramped() {
  const [cramped, setCramped] = useState(false);
  useLayoutEffect(() => {
    const visible = window.visualViewport;
    if (!visible) return;
    const { style } = document.documentElement;
    const measure = () => {
      style.setProperty("--visible-top", `${visible.offsetTop}px`);
      style.setProperty("--visible-height", `${visible.height}px`);
      // Someone who has pinched to zoom in must be able to move about the page.
      setCramped(visible.height < CRAMPED_PX && visible.scale < 1.05);
    };
    measure();
    visible.addEventListener("resize", measure);
    visible.addEventListener("scroll", measure);
    return () => {
      visible.removeEventListener("resize", measure);
      visible.removeEventListener("scroll", measure);
      style.removeProperty("--visible-top");
      style.removeProperty("--visible-height");
    };
  }, []);
  return cramped;
}
