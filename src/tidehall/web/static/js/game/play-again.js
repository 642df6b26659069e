// What follows a game against the computer: the record, the level to try, and Play again.

import { useAction } from "../components/action.js";
import { Icon } from "../components/icons.js";
import { useFetched } from "../lib/fetching.js";
import { t } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { chooseLevel, levelNames } from "./levels.js";
import { useNextGame } from "./next-game.js";
import { Portrait, recordInWords } from "./opponent-record.js";
import { Face, OPPONENTS } from "./opponents.js";
import { goToGame } from "./starting.js";

/** The bots' level, if one player sits with bots that are all of one level. @param {View} view */
export function levelFaced({ players }) {
  const levels = players.flatMap(({ bot }) => (bot && bot in OPPONENTS ? bot : []));
  return levels.length === players.length - 1 && new Set(levels).size === 1 ? levels[0] : undefined;
}

/** @param {{view: View, level: string, children?: Children}} props The children are more buttons. */
export function PlayAgain({ view, level, children }) {
  const act = useAction();
  const next = useNextGame(view);
  /** @type {Partial<Api["AfterGame"]>} */
  const after = useFetched(`/games/${view.id}/ladder`, { version: view.voided }).data ?? {};
  const offered = !next && (after.harder ?? after.easier);
  const advice = !next && adviceInWords(after);
  /** @param {string} [other] */
  const play = (other) =>
    act(async () => {
      // The only reign that this can end in this game is that of the bot which is left behind.
      const game = await goToGame(`/games/${view.id}/play-again`, { level: other }, view.id);
      if (other && levelFaced(game) === other) chooseLevel(view.game, other);
    });
  return html`
    <a class="rival" href="/ladder/${view.game}">
      <${Portrait} level=${level} beaten=${Boolean(after.opponent?.wins)} />
      <span class="rival-text">
        <span class="hint">${t("Your results against {name}", { name: OPPONENTS[level] })}</span>
        <strong>${after.opponent && recordInWords(after.opponent)}</strong>
      </span>
      <${Icon} name="forward" label=${t("Computer opponents")} />
    </a>
    ${
      advice &&
      html`
        <p class="rival-advice">${advice}</p>
      `
    }
    <div class="buttons">
      ${
        offered &&
        html`
          <button
            class=${classes("button rival-offer", after.harder && "primary")}
            onClick=${() => play(offered.level)}
          >
            <${Face} level=${offered.level} />
            ${t("Play {name} ({level})", { name: offered.name, level: levelNames()[offered.level] })}
          </button>
        `
      }
      ${
        next
          ? html`
              <a class="button primary" href="/games/${next.id}">${t("To the next game")}</a>
            `
          : html`
              <button
                key="again"
                class=${classes("button", !after.harder && "primary")}
                onClick=${() => play()}
              >
                <${Icon} name="again" />
                ${t("Play again")}
              </button>
            `
      }
      ${children}
    </div>
  `;
}

/** @param {Partial<Api["AfterGame"]>} after */
function adviceInWords({ opponent, harder, easier, beat_the_top }) {
  if (beat_the_top)
    return t("You have beaten {name}, the strongest opponent!", { name: opponent?.name ?? "" });
  if (harder) return t("Well played! Ready for {name}?", { name: harder.name });
  return easier && t("{name} is a gentler opponent, if you like.", { name: easier.name });
}
