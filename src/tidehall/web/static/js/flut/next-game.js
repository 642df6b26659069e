// The buttons after a finished game at one screen.

import { levelFaced, PlayAgain } from "../game/play-again.js";
import { RematchButton } from "../game/rematch-button.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** @param {{view: FlutView}} props */
export function Next({ view }) {
  const level = levelFaced(view);
  const rankings = html`
    <a class="button" href="/scores/flut/own">${t("Rankings")}</a>
  `;
  if (level)
    return html`
      <${PlayAgain} view=${view} level=${level}>${rankings}<//>
    `;
  return html`
    <div class="buttons">
      <${RematchButton} view=${view} />
      ${rankings}
    </div>
  `;
}
