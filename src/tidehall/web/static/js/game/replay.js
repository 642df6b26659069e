// Stepping through a game's views.

import { inputValue } from "../components/fields.js";
import { Icon, IconButton } from "../components/icons.js";
import { Loading } from "../components/states.js";
import { announce } from "../lib/announce.js";
import { get, post } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { GAME_NAMES } from "./heading.js";
import { forgetMove, keepMove, keptMove } from "./kept-move.js";
import { OpenRecord } from "./open-record.js";
import { usePlayback } from "./playback.js";

const AUTOPLAY_PAUSE_MS = 600;

/**
 * @typedef {object} ReplayProps
 * @property {View[]} views
 * @property {GameScreen} screen
 * @property {string} [id]
 * @property {(at: number, go: (to: number) => void) => object} [commentary] More props for the stage.
 */

/**
 * The views of one of the house's games or, without an id, of a record.
 * @param {string | undefined} id @param {object | null} [record]
 */
export function useViews(id, record) {
  const [state, setState] = useState(/** @type {{views?: View[], error?: Error}} */ ({}));
  useEffect(() => {
    setState({});
    const asked = id ? viewsOfGame(id) : record && viewsOfRecord(record);
    asked?.then(
      (views) => setState({ views }),
      (error) => setState({ error }),
    );
  }, [record]);
  return state;
}

/** @param {object} record @returns {Promise<View[]>} */
async function viewsOfRecord(record) {
  return (await post("/replays", record)).views;
}

/**
 * A record tells the moves. The house says whether the game counted, and which resignations were time-outs.
 * @param {string} id
 */
async function viewsOfGame(id) {
  const [views, { voided, practice, timed_out, no_shows }] = await Promise.all([
    get(`/games/${id}/record`).then(viewsOfRecord),
    get(`/games/${id}?peek=true`),
  ]);
  return views.map((view) => ({
    ...view,
    timed_out,
    no_shows,
    ...(view.over && { voided, practice }),
  }));
}

/** @param {ReplayProps} props */
export function Replay({ views, id, commentary, screen }) {
  const playback = usePlayback(screen.script);
  const [running, setRunning] = useState(false);
  const last = views.length - 1;
  const at = playback.latest?.seq ?? 0;
  const place = (/** @type {number} */ number) => t("Move {number} of {last}", { number, last });

  /** One step forward is animated. Any other jump is shown at once. @param {number} to */
  const go = (to) => {
    const from = playback.latest?.seq ?? 0;
    if (to < 0 || to > last || to === from) return;
    keepMove(to);
    if (to === from + 1) return playback.step(views[to]);
    playback.jump(views[to]);
    announce(place(to));
  };
  /** @param {number} to */
  const stopAt = (to) => {
    setRunning(false);
    go(to);
  };

  useEffect(() => {
    playback.jump(views[keptMove() ?? 0] ?? views[0]);
    // Leaving the page forgets the move. A reload does not come by here.
    return forgetMove;
  }, []);

  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const handledElsewhere = /** @type {Element} */ (event.target).closest(
        "[role=grid], input, dialog",
      );
      if (step && !handledElsewhere && !event.altKey) stopAt((playback.latest?.seq ?? 0) + step);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  useEffect(() => {
    if (!running || playback.busy) return;
    if (at === last) return setRunning(false);
    const timer = setTimeout(() => go(at + 1), AUTOPLAY_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [running, playback.busy, at]);

  if (!playback.scene)
    return html`
      <${Loading} />
    `;
  const toggle = () => {
    if (at === last) go(0);
    setRunning(!running);
  };
  /** @param {number} to */
  const stepButtonProps = (to) => ({
    "aria-disabled": to < 0 || to > last || to === at,
    "data-repeats": true,
    onClick: () => stopAt(to),
  });
  const tools = html`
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
  return html`
    <h1 class="visually-hidden">${t("Replay of {game}", { game: GAME_NAMES[views[0].game] })}</h1>
    <div class="replay">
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
        <span>${place(at)}</span>
      </div>
      <${screen.Stage}
        scene=${playback.scene}
        gameId=${id}
        busy=${playback.busy}
        skip=${() => playback.skip()}
        tools=${tools}
        ...${commentary?.(at, stopAt)}
      />
    </div>
  `;
}
