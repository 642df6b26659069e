import { html, useEffect } from "../lib/ui.js";

const SHORT_SCREEN_PX = 620;

/**
 * The layout of a game's screen: what goes above the board, the board, and what goes beside it.
 * @param {{game: GameKind, top: Children, board: Children, children: Children}} props
 */
export const StageLayout = ({ game, top, board, children }) => html`
  <div class="stage ${game}-stage">
    <div class="stage-top">${top}</div>
    <div class="stage-board">${board}</div>
    <div class="stage-side">${children}</div>
  </div>
`;

/** On a short screen scroll the header away, to make room for the board. */
export function useBoardInView(/** @type {boolean} */ shown) {
  useEffect(() => {
    if (!shown) return;
    const scroll = () => {
      if (innerHeight >= SHORT_SCREEN_PX) return;
      document.querySelector(".sign-in-to-play, .stage")?.scrollIntoView();
    };
    const turned = matchMedia("(orientation: landscape)");
    scroll();
    turned.addEventListener("change", scroll);
    return () => turned.removeEventListener("change", scroll);
  }, [shown]);
}
