// The buttons after a finished game at one screen.

import { useAction } from "../components/action.js";
import { Icon } from "../components/icons.js";
import { levelFaced, PlayAgain } from "../game/play-again.js";
import { goToGame } from "../game/starting.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** @param {{view: FlutView}} props */
export function Next({ view }) {
  const act = useAction();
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
      <button
        class="button primary"
        onClick=${() => act(() => goToGame(`/games/${view.id}/rematch`))}
      >
        <${Icon} name="again" />
        ${t("Rematch")}
      </button>
      ${rankings}
    </div>
  `;
}
