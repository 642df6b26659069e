// Starts the rematch of a finished game at one screen.

import { useAction } from "../components/action.js";
import { Icon } from "../components/icons.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { goToGame } from "./starting.js";

/** @param {{view: View}} props */
export function RematchButton({ view }) {
  const act = useAction();
  return html`
    <button
      class="button primary"
      onClick=${() => act(() => goToGame(`/games/${view.id}/rematch`))}
    >
      <${Icon} name="again" />
      ${t("Rematch")}
    </button>
  `;
}
