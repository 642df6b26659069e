// Where a game's first lesson leads.

import { useAction } from "../components/action.js";
import { startConflux } from "../conflux/starting.js";
import { chooseLevel } from "../game/levels.js";
import { Face } from "../game/opponents.js";
import { BOT, person, start } from "../game/starting.js";
import { t } from "../lib/i18n.js";
import { preferences } from "../lib/preferences.js";
import { html, useEffect } from "../lib/ui.js";
import { BackButton, ClosingButtons } from "./closing-buttons.js";
import { OPPONENT_LEVEL } from "./replaying.js";
import { strategyLessons } from "./strategy-list.js";

/** @param {{game: GameKind, back?: import("./way-back.js").WayBack}} props */
export function AfterLesson({ game, back }) {
  const act = useAction();
  // Also for a learner who goes on by way of Home. A level that they chose stays until they play.
  useEffect(() => {
    if (!preferences.get().levels[game]) chooseLevel(game, OPPONENT_LEVEL);
  }, []);
  const play = () => {
    chooseLevel(game, OPPONENT_LEVEL);
    return (game === "flut" ? start : startConflux)({ game, players: [person(0), BOT] });
  };
  return html`
    <${ClosingButtons}>
      <${BackButton} back=${back} primary />
      ${
        !back?.isGame &&
        html`
          <button class=${back ? "button" : "button primary"} onClick=${() => act(play)}>
            <${Face} level=${OPPONENT_LEVEL} />
            ${t("Play a real game")}
          </button>
        `
      }
      ${
        game === "flut" &&
        html`
          <a class="button" href=${strategyLessons()[0].path}>${t("Learn how to win")}</a>
        `
      }
      <a class="button" href="/rules/${game}">${t("All the rules")}</a>
    <//>
  `;
}
