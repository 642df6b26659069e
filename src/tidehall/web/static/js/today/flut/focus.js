// Keeping the keyboard where the next thing is to be done.

import { focusBoard } from "../../components/grid.js";
import { useEffect, useRef } from "../../lib/ui.js";

const MAIN_BUTTON = ".problem-verdict .primary";

/**
 * When a try ends, the focus goes to the main button, so that Enter goes on. When another begins,
 * it goes back to where the moves were made. Gives the props for the element round the problem.
 * @param {import("./solving.js").Solving} solving @param {object} task
 */
export function useFocusFollowing({ state, answer, showsSolution }, task) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const playedBy = useRef(/** @type {"pointer" | "arrows" | "typing"} */ ("pointer"));
  const over = state === "solved" || (state === "failed" && Boolean(answer));
  /** @param {string} selector @returns {HTMLElement | null | undefined} */
  const find = (selector) => ref.current?.querySelector(selector);

  useEffect(() => {
    const at = document.activeElement;
    if (at?.closest("header, footer, dialog, fieldset, .today-name-offer")) return;
    if (over) (find(MAIN_BUTTON) ?? find(".problem-verdict"))?.focus({ preventScroll: true });
    else if (at?.closest(".problem-verdict")) {
      if (playedBy.current === "typing") find(".move-box input")?.focus();
      // A bucket with the focus previews its flood, which would puzzle someone who points.
      else if (playedBy.current === "arrows") focusBoard();
    }
  }, [over, showsSolution, task]);

  // A click on the board, as to skip the celebration, takes the focus from that button.
  useEffect(() => {
    if (!over) return;
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const idle = /** @type {Element} */ (event.target).matches("body, main, section, .cell");
      if (event.key !== "Enter" || !idle) return;
      event.preventDefault();
      find(MAIN_BUTTON)?.focus({ preventScroll: true });
      find(MAIN_BUTTON)?.click();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [over]);

  /** @param {FocusEvent} event */
  const onFocusIn = ({ target }) => {
    const focused = /** @type {Element} */ (target);
    if (focused.closest(".move-box")) playedBy.current = "typing";
    else if (focused.matches(".cell"))
      playedBy.current = focused.matches(":focus-visible") ? "arrows" : "pointer";
  };
  return { ref, onFocusIn };
}
