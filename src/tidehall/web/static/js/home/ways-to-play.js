// What a game's card keeps behind More: the level, other opponents, the set-up and the rules.

import { Dialog } from "../components/dialog.js";
import { Icon } from "../components/icons.js";
import { PhrasesButton } from "../conflux/phrases/picker.js";
import { startConflux } from "../conflux/starting.js";
import { GAME_NAMES } from "../game/heading.js";
import { WithLevel } from "../game/levels.js";
import { BOT, person, start } from "../game/starting.js";
import { house } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { seek } from "../lobby/pairing.js";

/** @param {GameKind} game @param {WantedPlayer} opponent */
export const startAgainst = (game, opponent) =>
  (game === "flut" ? start : startConflux)({ game, players: [person(0), opponent] });

/**
 * `act` is the card's, because the dialog closes before a name is asked for or a failure is shown.
 * @param {{game: GameKind, act: (action: () => Promise<unknown>) => void, onClose: () => void}} props
 */
export function WaysToPlay({ game, act, onClose }) {
  /** @param {() => Promise<unknown>} action */
  const choose = (action) => () => {
    onClose();
    act(action);
  };
  return html`
    <${Dialog} title=${GAME_NAMES[game]} onClose=${onClose}>
      <div class="ways-to-play">
        <${WithLevel} game=${game}>
          <button class="button primary" onClick=${choose(() => startAgainst(game, BOT))}>
            ${t("Play the computer")}
          </button>
        <//>
        <button class="button" onClick=${choose(() => startAgainst(game, person(1)))}>
          <${Words} icon="people" label=${t("Two at this screen")} />
        </button>
        <button class="button" hidden=${!house.public} onClick=${choose(() => seek(game))}>
          <${Words} icon="globe" label=${t("Play online")} />
        </button>
        <a class="button" href="/new/${game}">
          <${Words} icon="settings" label=${t("Set up a game")} />
        </a>
        <div class="tools">
          <a class="button quiet" href="/learn/${game}">
            <${Words} icon="bulb" label=${t("Lesson")} />
          </a>
          <a class="button quiet" href="/rules/${game}">
            <${Words} icon="book" label=${t("Rules")} />
          </a>
          ${
            game === "conflux"
              ? html`
                  <${PhrasesButton} />
                `
              : html`
                  <a class="button quiet" href="/tables" hidden=${!house.public}>
                    <${Words} icon="tables" label=${t("Daily tables")} />
                  </a>
                `
          }
        </div>
      </div>
    <//>
  `;
}

/** @param {{icon: import("../components/icons.js").IconName, label: string}} props */
const Words = ({ icon, label }) => html`
  <${Icon} name=${icon} />
  ${label}
`;
