// The buttons after a finished game at one screen.

import { DialogButton } from "../components/dialog.js";
import { Icon } from "../components/icons.js";
import { useNextGame } from "../game/next-game.js";
import { levelFaced, PlayAgain } from "../game/play-again.js";
import { RematchButton } from "../game/rematch-button.js";
import { t } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { WinnerContinues } from "./winner-continues.js";

/** @param {{view: ConfluxView}} props */
export function Next({ view }) {
  const level = levelFaced(view);
  /** @param {() => void} close */
  const challengerDialog = (close) => html`
    <${WinnerContinues} view=${view} onClose=${close} />
  `;
  const winnerContinues =
    view.may_continue &&
    html`
      <${DialogButton} class=${classes("button", !level && "primary")} dialog=${challengerDialog}>
        <${Icon} name="crown" />
        ${t("Winner stays on")}
      <//>
    `;
  const newPlayers = html`
    <a class="button" href="/new/conflux">${t("New game")}</a>
  `;
  if (!level)
    return html`
      <div class="buttons">
        ${winnerContinues}
        <${Rematch} view=${view} />
        ${newPlayers}
      </div>
    `;
  return html`
    <${PlayAgain} view=${view} level=${level}>${winnerContinues}${newPlayers}<//>
  `;
}

/** @param {{view: ConfluxView}} props */
function Rematch({ view }) {
  const next = useNextGame(view);
  if (next)
    return html`
      <a class="button primary" href="/games/${next.id}">${t("To the next game")}</a>
    `;
  return (
    next === null &&
    !view.may_continue &&
    html`
      <${RematchButton} view=${view} />
    `
  );
}
