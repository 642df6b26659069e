// The five opponents with the visitor's record against each: in full, and as a row of faces.

import { useAction } from "../components/action.js";
import { Icon } from "../components/icons.js";
import { useFetched } from "../lib/fetching.js";
import { t } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { GAME_NAMES } from "./heading.js";
import { chooseLevel, chosenLevel, levelNames } from "./levels.js";
import { Portrait, recordInWords } from "./opponent-record.js";
import { OPPONENTS } from "./opponents.js";

/** @typedef {Api["LadderOpponent"]} Opponent */

/** @returns {Record<GameKind, Record<string, string>>} */
const manners = () => ({
  flut: {
    beginner: t("Plays next to the others, and never thinks ahead."),
    easy: t("Takes what is there, but misses a threat now and then."),
    medium: t("Thinks of your best reply, but overlooks far buckets."),
    hard: t("Picks strong places, but does not look far ahead."),
    master: t("Looks many moves ahead, and plays endings perfectly."),
  },
  conflux: {
    beginner: t("Forgets a square after a turn or two."),
    easy: t("Remembers a few turns, and is sometimes one square off."),
    medium: t("Remembers about four turns."),
    hard: t("Remembers about seven turns, and solves early."),
    master: t("Never forgets, and needs only half the letters."),
  },
});

/**
 * @param {{game: GameKind, opponents: Opponent[], play: (level: string) => Promise<unknown>}} props
 */
export function Ladder({ game, opponents, play }) {
  const act = useAction();
  const beaten = opponents.findLastIndex(({ wins }) => wins > 0);
  const above = opponents.find(({ available }, place) => available && place > beaten);
  const suggested = above?.level ?? chosenLevel(game);
  /** @param {string} level */
  const start = (level) => act(() => play(level).then(() => chooseLevel(game, level)));
  return html`
    <ol class="ladder">
      ${opponents.map(
        (opponent, place) => html`
          <li
            class=${classes("ladder-step card", opponent.level === suggested && "suggested")}
            style=${{ "--place": place }}
          >
            <${Portrait} level=${opponent.level} beaten=${opponent.wins > 0} />
            <h2>
              ${opponent.name}${" "}
              <small>${levelNames()[opponent.level]}</small>
            </h2>
            <p class="ladder-manner">${manners()[game][opponent.level]}</p>
            <p class="ladder-score">${recordInWords(opponent)}</p>
            ${
              opponent.available
                ? html`
                    <button
                      class=${classes("button", opponent.level === suggested && "primary")}
                      onClick=${() => start(opponent.level)}
                    >
                      ${t("Play {name}", { name: opponent.name })}
                    </button>
                  `
                : html`
                    <p class="hint">${t("Does not run on this server.")}</p>
                  `
            }
          </li>
        `,
      )}
    </ol>
  `;
}

/** A card that leads to the ladder. @param {{game: GameKind}} props */
export function LadderLink({ game }) {
  /** @type {Opponent[] | undefined} */
  const opponents = useFetched(`/ladder?game=${game}`).data?.opponents;
  const beaten = opponents?.filter(({ wins }) => wins > 0).map(({ level }) => String(level));
  return html`
    <a class="ladder-link card" href="/ladder/${game}">
      <span class="ladder-link-text">
        <strong>${t("Computer opponents in {game}", { game: GAME_NAMES[game] })}</strong>
        <span class="hint">
          ${
            beaten?.length
              ? t("You have beaten {count} of the 5 opponents.", { count: beaten.length })
              : t("Five opponents to beat.")
          }
        </span>
      </span>
      <span class="ladder-link-faces" aria-hidden="true">
        ${Object.keys(OPPONENTS).map(
          (level) => html`
            <${Portrait} level=${level} beaten=${beaten?.includes(level)} />
          `,
        )}
        <${Icon} name="forward" />
      </span>
    </a>
  `;
}
