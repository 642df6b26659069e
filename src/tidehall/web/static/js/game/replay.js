// Stepping through a game's views.

import { inputValue } from "../components/fields.js";
import { Icon, IconButton } from "../components/icons.js";
import { Loading } from "../components/states.js";
import { announce } from "../lib/announce.js";
import { get, post } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { useArrowKeys } from "./arrow-keys.js";
import { GAME_NAMES } from "./heading.js";
import { forgetMove, keepMove, keptMove } from "./kept-move.js";
import { OpenRecord } from "./open-record.js";
import { usePlayback } from "./playback.js";

const AUTOPLAY_PAUSE_MS = 600;

/**
 * The views of one of the house's games or, without an id, of a record. They are a spectator's,
 * while `game` is the visitor's own view of the house's game.
 * @param {string | undefined} id @param {object | null} [record]
 */
export function useViews(id, record) {
  const [state, setState] = useState(
    /** @type {{views?: View[], game?: View, error?: Error}} */ ({}),
  );
  useEffect(() => {
    setState({});
    const asked = id ? viewsOfGame(id) : record && viewsOfRecord(record);
    asked?.then(setState, (error) => setState({ error }));
  }, [record]);
  return state;
}

/** @param {object} record @returns {Promise<{views: View[]}>} */
async function viewsOfRecord(record) {
  const { views } = await post("/replays", record);
  return { views };
}

/**
 * A record tells the moves. The house says whether the game counted, and which resignations were time-outs.
 * @param {string} id
 */
async function viewsOfGame(id) {
  const [{ views }, game] = await Promise.all([
    get(`/games/${id}/record`).then(viewsOfRecord),
    get(`/games/${id}?peek=true`),
  ]);
  const { voided, practice, played_on, timed_out, no_shows } = game;
  return {
    game,
    views: views.map((view) => ({
      ...view,
      timed_out,
      no_shows,
      ...(view.over && { voided, practice, played_on }),
    })),
  };
}

/** @typedef {ReturnType<typeof useReplay>} Replaying */

/**
 * Where a replay stands. A reload comes back to the same move.
 * @param {View[]} views @param {import("./playback.js").Script} script @param {number} [first]
 */
export function useReplay(views, script, first = 0) {
  const playback = usePlayback(script);
  const [running, setRunning] = useState(false);
  const last = views.length - 1;
  const at = playback.latest?.seq ?? 0;

  /** One step forward is animated. Any other jump is shown at once. @param {number} to */
  const go = (to) => {
    const from = playback.latest?.seq ?? 0;
    if (to < 0 || to > last || to === from) return;
    keepMove(to);
    if (to === from + 1) return playback.step(views[to]);
    playback.jump(views[to]);
    announce(placeInWords(to, last));
  };

  useEffect(() => {
    playback.jump(views[keptMove() ?? Math.min(first, last)] ?? views[0]);
    // Leaving the page forgets the move. A reload does not come by here.
    return forgetMove;
  }, []);

  useEffect(() => {
    if (!running || playback.busy) return;
    if (at === last) return setRunning(false);
    const timer = setTimeout(() => go(at + 1), AUTOPLAY_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [running, playback.busy, at]);

  return {
    playback,
    at,
    last,
    running,
    /** @param {number} to */
    stopAt(to) {
      setRunning(false);
      go(to);
    },
    toggle() {
      if (at === last) go(0);
      setRunning(!running);
    },
  };
}

/** @param {number} number @param {number} last */
const placeInWords = (number, last) => t("Move {number} of {last}", { number, last });

/** @param {{replay: Replaying}} props */
export function Transport({ replay: { playback, at, last, running, stopAt, toggle } }) {
  useArrowKeys((step) => stopAt((playback.latest?.seq ?? 0) + step));
  /** @param {number} to */
  const stepButtonProps = (to) => ({
    "aria-disabled": to < 0 || to > last || to === at,
    "data-repeats": true,
    onClick: () => stopAt(to),
  });
  return html`
    <div class="transport card" role="group" aria-label=${t("Replay")}>
      <div class="transport-buttons">
        <${IconButton} icon="first" label=${t("To the start")} ...${stepButtonProps(0)} />
        <${IconButton} icon="back" label=${t("Previous move")} ...${stepButtonProps(at - 1)} />
        <${IconButton}
          icon=${running ? "pause" : "play"}
          onClick=${toggle}
          label=${running ? t("Pause") : t("Play through")}
        />
        <${IconButton} icon="forward" label=${t("Next move")} ...${stepButtonProps(at + 1)} />
        <${IconButton} icon="last" label=${t("To the end")} ...${stepButtonProps(last)} />
      </div>
      <input
        type="range"
        min="0"
        max=${last}
        value=${at}
        aria-label=${t("Move")}
        onInput=${(/** @type {Event} */ event) => stopAt(Number(inputValue(event)))}
      />
      <span>${placeInWords(at, last)}</span>
    </div>
  `;
}

/** @param {{id?: string}} props */
export const ReplayTools = ({ id }) => html`
  <div class="tools">
    ${
      id &&
      html`
        <a class="button quiet" href="/games/${id}">
          <${Icon} name="back" />
          ${t("Back to the game")}
        </a>
      `
    }
    <${OpenRecord} />
  </div>
`;

/** @param {{views: View[], screen: GameScreen, id?: string}} props */
export function Replay({ views, id, screen }) {
  const replay = useReplay(views, screen.script);
  const { playback } = replay;
  if (!playback.scene)
    return html`
      <${Loading} />
    `;
  const tools = html`
    <${ReplayTools} id=${id} />
  `;
  return html`
    <h1 class="visually-hidden">${t("Replay of {game}", { game: GAME_NAMES[views[0].game] })}</h1>
    <div class="replay">
      <${Transport} replay=${replay} />
      <${screen.Stage}
        scene=${playback.scene}
        gameId=${id}
        busy=${playback.busy}
        skip=${() => playback.skip()}
        tools=${tools}
      />
    </div>
  `;
}
