// The buttons after a finished game at one screen.

import { useAction } from "../components/action.js";
import { Icon } from "../components/icons.js";
import { chooseLevel, levelAbove, levelNames } from "../game/levels.js";
import { goToGame, start } from "../game/starting.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** @param {{view: FlutView}} props */
export function Next({ view }) {
  const act = useAction();
  const harderLevel = nextLevel(view);
  const playAgainst = (/** @type {string} */ level) => {
    const { game, width, height, direction, borders, pace } = view;
    /** @type {WantedPlayer[]} */
    const players = view.players.map(({ name, bot }) =>
      bot ? { kind: "bot", level } : { kind: "person", name: name ?? "" },
    );
    const setup = { game, width, height, direction, borders, pace, players };
    chooseLevel(game, level);
    return start(setup);
  };
  return html`
    <div class="buttons">
      <button
        class="button primary"
        onClick=${() => act(() => goToGame(`/games/${view.id}/rematch`))}
      >
        <${Icon} name="again" />
        ${t("Rematch")}
      </button>
      ${
        harderLevel &&
        html`
          <button class="button" onClick=${() => act(() => playAgainst(harderLevel))}>
            <${Icon} name="bot" />
            ${t("Try {level}", { level: levelNames()[harderLevel] })}
          </button>
        `
      }
      <a class="button" href="/scores/flut/own">${t("Rankings")}</a>
    </div>
  `;
}

/** The next level, for a person who has beaten bots of one level unaided. @param {FlutView} view */
function nextLevel(view) {
  const levels = new Set(view.players.flatMap(({ bot }) => bot ?? []));
  const won = view.counted && view.winners.every((seat) => view.players[seat].yours);
  return won && levels.size === 1 ? levelAbove([...levels][0]) : undefined;
}
