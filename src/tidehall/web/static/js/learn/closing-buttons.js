// The ways on from a finished lesson.

import { Icon } from "../components/icons.js";
import { html, useEffect, useRef } from "../lib/ui.js";

/**
 * The board takes no more moves, so the keyboard goes to the first of them.
 * @param {{children: Children}} props
 */
export function ClosingButtons({ children }) {
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    /** @type {HTMLElement | null | undefined} */
    const first = row.current?.querySelector(".button");
    first?.focus({ preventScroll: true });
  }, []);
  return html`
    <div class="closing-buttons" ref=${row}>${children}</div>
  `;
}

/** @param {{back?: import("./way-back.js").WayBack, primary?: boolean}} props */
export const BackButton = ({ back, primary }) =>
  back &&
  html`
    <a class=${primary ? "button primary" : "button"} href=${back.path}>
      <${Icon} name="back" />
      ${back.label}
    </a>
  `;
