import { announce } from "../announce.js";
import { get, post } from "../api.js";
import { useGameScreen } from "../game/kinds.js";
import { OpenRecord, openedRecord } from "../game/opening.js";
import { usePlayback } from "../game/playback.js";
import { t } from "../i18n.js";
import { typed } from "../parts/fields.js";
import { GAME_NAMES } from "../parts/frame.js";
import { Icon, IconButton } from "../parts/icons.js";
import { Failure, Loading } from "../parts/states.js";
import { useTitle } from "../router.js";
import { html, useEffect, useState } from "../ui.js";

const AUTOPLAY_PAUSE_MS = 600;

/** Steps through one of the house's games or, without an id, the opened record. */
export default function ReplayPage(/** @type {{id?: string}} */ { id }) {
  const opened = openedRecord.use();
  const [{ views, error }, setState] = useState(
    /** @type {{views?: View[], error?: Error}} */ ({}),
  );
  useTitle(t("Replay"));
  useEffect(() => {
    setState({});
    if (!id && !opened) return;
    Promise.resolve(id ? get(`/games/${id}/record`) : (opened ?? {}))
      .then((record) => post("/replays", record))
      .then(setState, (failure) => setState({ error: failure }));
  }, [opened]);
  if (error || (!id && !opened)) {
    const message = error?.message ?? t("No record is open.");
    return html`
      <${Failure} message=${message}><${OpenRecord} /><//>
    `;
  }
  return views
    ? html`
        <${WithScreen} views=${views} id=${id} />
      `
    : html`
        <${Loading} />
      `;
}

/** @param {{views: View[], id?: string}} props */
function WithScreen(props) {
  const screen = useGameScreen(props.views[0].game);
  return screen
    ? html`
        <${Replay} ...${props} screen=${screen} />
      `
    : html`
        <${Loading} />
      `;
}

/** @param {{views: View[], id?: string, screen: import("../game/kinds.js").GameScreen}} props */
function Replay({ views, id, screen }) {
  const playback = usePlayback(screen.script);
  const [running, setRunning] = useState(false);
  const last = views.length - 1;
  const at = playback.latest?.seq ?? 0;
  const place = (/** @type {number} */ number) => t("Move {number} of {last}", { number, last });

  /** One step forward is played out; any other is shown at once. @param {number} to */
  const go = (to) => {
    const from = playback.latest?.seq ?? 0;
    if (to < 0 || to > last || to === from) return;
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
    playback.jump(views[0]);
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const owned = /** @type {Element} */ (event.target).closest("[role=grid], input, dialog");
      if (step && !owned && !event.altKey) stopAt((playback.latest?.seq ?? 0) + step);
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
  const leadsTo = (to) => ({
    "aria-disabled": to < 0 || to > last || to === at,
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
    <h1 class="unseen">${t("Replay of {game}", { game: GAME_NAMES[views[0].game] })}</h1>
    <div class="replay">
      <div class="transport card" role="group" aria-label=${t("Replay")}>
        <div class="transport-buttons">
          <${IconButton} icon="first" label=${t("To the start")} ...${leadsTo(0)} />
          <${IconButton} icon="back" label=${t("Previous move")} ...${leadsTo(at - 1)} />
          <${IconButton}
            icon=${running ? "pause" : "play"}
            onClick=${toggle}
            label=${running ? t("Pause") : t("Play through")}
          />
          <${IconButton} icon="forward" label=${t("Next move")} ...${leadsTo(at + 1)} />
          <${IconButton} icon="last" label=${t("To the end")} ...${leadsTo(last)} />
        </div>
        <input
          type="range"
          min="0"
          max=${last}
          value=${at}
          aria-label=${t("Move")}
          onInput=${(/** @type {Event} */ event) => stopAt(Number(typed(event)))}
        />
        <span>${place(at)}</span>
      </div>
      <${screen.Stage}
        scene=${playback.scene}
        busy=${playback.busy}
        skip=${() => playback.skip()}
        tools=${tools}
      />
    </div>
  `;
}
