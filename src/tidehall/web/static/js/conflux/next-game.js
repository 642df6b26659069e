// The buttons after a finished game at one screen.

import { useAction } from "../components/action.js";
import { DialogButton } from "../components/dialog.js";
import { Icon } from "../components/icons.js";
import { useNextGame } from "../game/next-game.js";
import { goToGame } from "../game/starting.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { WinnerContinues } from "./winner-continues.js";

/** @param {{view: ConfluxView}} props */
export function Next({ view }) {
  const act = useAction();
  const next = useNextGame(view);
  /** @param {() => void} close */
  const challengerDialog = (close) => html`
    <${WinnerContinues} view=${view} onClose=${close} />
  `;
  return html`
    <div class="buttons">
      ${
        view.may_continue &&
        html`
          <${DialogButton} class="button primary" dialog=${challengerDialog}>
            <${Icon} name="crown" />
            ${t("Winner Continues")}
          <//>
        `
      }
      ${
        next &&
        html`
          <a class="button primary" href="/games/${next.id}">${t("To the next game")}</a>
        `
      }
      ${
        next === null &&
        !view.may_continue &&
        html`
          <button
            class="button primary"
            onClick=${() => act(() => goToGame(`/games/${view.id}/rematch`))}
          >
            <${Icon} name="again" />
            ${t("Rematch")}
          </button>
        `
      }
      <a class="button" href="/new/conflux">${t("Two New Players")}</a>
    </div>
  `;
}
