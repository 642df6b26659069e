// A running game: its stream of views, and sending moves.

import { ensureName } from "../account/sign-in.js";
import { toast, withdrawToast } from "../components/toast.js";
import { announce } from "../lib/announce.js";
import { get, Refusal, request } from "../lib/api.js";
import { refreshMe } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { playSound } from "../lib/sounds.js";
import { subscribe } from "../lib/stream.js";
import { useEffect, useRef, useState } from "../lib/ui.js";
import { usePlayback } from "./playback.js";
import { headline, isPaused, ownSeats } from "./players.js";
import { justEnded } from "./result-card.js";

// The second click of a double click on "Play" must not land on the new board.
const OPENING_MS = 450;
const TRIES = 3;
const RETRY_MS = 700;

/** @param {View} first @param {import("./playback.js").Script} script */
export function useLiveGame(first, script) {
  const playback = usePlayback(script);
  const daily = first.game === "flut" && first.pace === "daily";
  const [connected, setConnected] = useState(true);
  const [, redraw] = useState({});
  // The `seq` of the position for which a move has been sent. The stream can bring the next position
  // before the reply comes. It is a ref because state would be stale for a quick second click.
  const sentForSeq = useRef(/** @type {number | undefined | null} */ (null));
  // A move that may have been made keeps its key until the board shows it, however often it is tried.
  const attempt = useRef({ progress: "", key: "" });
  const sending = () => sentForSeq.current === playback.scene?.view.seq;

  /** Show a view unless it is known: a player's own move comes as a reply and on the stream. */
  const accept = (/** @type {View} */ view) => {
    // In a daily game a view can change without a new revision, as when a turn becomes double.
    const known = playback.latest?.revision ?? -1;
    const newViewer = viewerOf(view) !== viewerOf(playback.latest ?? view);
    if (view.revision < known || (view.revision === known && !daily && !newViewer)) return;
    if (progressOf(view) !== attempt.current.progress) withdrawToast(unconfirmed());
    const before = playback.latest;
    const starts = before && !isUnderWay(before) && isUnderWay(view);
    if (view.over && playback.latest && !playback.latest.over) justEnded.add(view.id);
    playback.push({ ...view, arrived: performance.now() });
    if (before && isUnderWay(view)) announceWait(before, view);
    if (!starts) return;
    playSound("match");
    announce(`${t("The game begins.")} ${headline(view)}.`);
    playback.hold(OPENING_MS);
  };

  useEffect(() => {
    accept(first);
    if (first.status === "running") announce(`${headline(first)}.`);
    playback.hold(OPENING_MS);
  }, []);
  // The wall appears with the first scene. Subscribing at the same time opens one stream for both.
  const shown = Boolean(playback.scene);
  useEffect(() => {
    if (!shown) return;
    return subscribe(`game:${first.id}`, {
      onEvent: (event) => accept(event.view),
      poll: () => get(`/games/${first.id}?peek=${document.hidden}`).then(accept),
      onConnection: setConnected,
    });
  }, [shown]);

  /** A move names the position on screen, so that the server refuses it if the game has moved on. */
  const move = async (/** @type {Move} */ chosen) => {
    if (sending()) return;
    const shown = playback.scene?.view ?? first;
    const { seq } = shown;
    const progress = progressOf(shown);
    if (attempt.current.progress !== progress) attempt.current = { progress, key: newKey() };
    sentForSeq.current = seq;
    redraw({});
    try {
      // Daily players have no turn order, so another player's move must not make this one stale.
      const sent = { ...chosen, seq: daily ? undefined : seq };
      const view = await send(first.id, sent, attempt.current.key);
      accept(view);
      if (filledInstead(view, chosen)) toast(t("Your earlier move had arrived, and it stands."));
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === "stale") return;
      if (error.code === "offline") {
        const made = progressOf(playback.latest ?? shown) !== progress;
        return made ? undefined : toast(unconfirmed());
      }
      if (error.code !== "unauthorized") return toast(error.message);
      toast(t("You have been signed out. Sign in to play on."));
      refreshMe()
        .then(() => ensureName(true))
        .catch(() => {});
    } finally {
      if (sentForSeq.current === seq) sentForSeq.current = null;
      redraw({});
    }
  };

  return { playback, connected, accept, move, busy: playback.busy || sending() };
}

/** @param {View} view */
export const isUnderWay = (view) => view.status === "running" && !view.gathering?.by_appointment;

/** Say when a tournament's game is paused, and when its clock starts. @param {View} before @param {View} view */
function announceWait(before, view) {
  if (isPaused(view) && !before.paused) announce(t("The director has paused the game."));
  else if (isPaused(before) && !view.paused) {
    playSound("match");
    announce(`${t("The game goes on.")} ${headline(view)}.`);
  } else if (isUnderWay(before) && before.gathering && !view.gathering && !view.paused)
    announce(t("The clock is running."));
}

const unconfirmed = () => t("Your move may not have arrived. Try it again.");

/** Whether the latest filling from this screen is not the chosen one. @param {View} view @param {Move} chosen */
function filledInstead(view, chosen) {
  if (view.game !== "flut" || chosen.action !== "fill") return false;
  const own = view.recent.filter(({ seat }) => ownSeats(view).includes(seat));
  return own.length > 0 && own.at(-1)?.bucket !== chosen.bucket;
}

/** What differs between the views of two people who look at the same revision. @param {View} view */
const viewerOf = (view) => [ownSeats(view), view.joinable, view.invited, view.local].join();

/** This changes with each move from this screen. In a daily game, others' moves leave it alone. */
function progressOf(/** @type {View} */ view) {
  if (view.game !== "flut" || view.pace !== "daily") return String(view.seq);
  const own = ownSeats(view).map((seat) => view.standings[seat]);
  return own.map(({ last_filling, fillings }) => `${last_filling} ${fillings}`).join();
}

const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * Retry when no reply comes. The idempotency key keeps the move from being made twice.
 * @param {string} id @param {object} move @param {string} key
 */
async function send(id, move, key) {
  const headers = { "Idempotency-Key": key };
  for (let tries = 1; ; tries++) {
    try {
      return await request("POST", `/games/${id}/moves`, move, headers);
    } catch (error) {
      if (tries === TRIES || /** @type {Refusal} */ (error).code !== "offline") throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
