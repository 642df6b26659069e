// Winner Continues: the dialog that chooses the champion's next challenger.

import { ConfirmDialog } from "../components/dialog.js";
import { chosenLevel } from "../game/levels.js";
import { nameOf } from "../game/players.js";
import { SeatField } from "../game/setup-form.js";
import { completePlayer, goToGame } from "../game/starting.js";
import { dollars, t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";

/** @param {{view: ConfluxView, onClose: () => void}} props */
export function WinnerContinues({ view, onClose }) {
  const { seat = 0, total = 0 } = view.champion ?? {};
  const beaten = view.players[1 - seat];
  const [challenger, setChallenger] = useState(
    /** @type {WantedPlayer} */ (
      beaten.bot ? { kind: "bot", level: beaten.bot } : { kind: "person", name: beaten.name }
    ),
  );
  const values = { name: nameOf(view, seat), total: dollars(total) };
  const player = { level: chosenLevel("conflux"), ...challenger };
  return html`
    <${ConfirmDialog}
      title=${t("Who challenges {name}?", values)}
      label=${t("Start the game")}
      action=${() => goToGame(`/games/${view.id}/continue`, completePlayer(player, 1 - seat))}
      onClose=${onClose}
    >
      <${SeatField}
        game="conflux"
        seat=${1 - seat}
        local
        label=${t("Challenger")}
        player=${challenger}
        onChange=${setChallenger}
      />
      <p class="hint">
        ${t("Both start at $0. The {total} that {name} has won is safe, and each win adds to it.", values)}
      </p>
    <//>
  `;
}
