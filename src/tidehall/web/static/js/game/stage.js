import { html } from "../lib/ui.js";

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
