// A running game: its stream of views, and sending moves.

import { announce } from "../announce.js";
import { Refusal, request } from "../api.js";
import { refreshMe } from "../house.js";
import { t } from "../i18n.js";
import { toast } from "../parts/toast.js";
import { ensureName } from "../people/entrance.js";
import { playSound } from "../sounds.js";
import { follow } from "../stream.js";
import { useEffect, useRef, useState } from "../ui.js";
import { justEnded } from "./ending.js";
import { usePlayback } from "./playback.js";
import { headline, ownSeats } from "./players.js";

// The second click of a double click on "Play" must not land on the new board.
const OPENING_MS = 450;
const TRIES = 3;
const RETRY_MS = 700;

/** @param {View} first @param {import("./playback.js").Script} script @param {string} [viewer] */
export function useLiveGame(first, script, viewer) {
  const playback = usePlayback(script);
  const daily = first.game === "flut" && first.pace === "daily";
  const [connected, setConnected] = useState(true);
  const [, redraw] = useState({});
  // The position that a move on its way answers. The stream can bring the next before the reply.
  // State would still be the old value when the second click of a pair arrives.
  const answering = useRef(/** @type {number | undefined | null} */ (null));
  const sending = () => answering.current === playback.scene?.view.seq;

  /** Every change arrives twice for whoever made it: as a reply, and on the stream. */
  const accept = (/** @type {View} */ view) => {
    // In a daily game the same revision can read differently later: a turn may have doubled.
    const known = playback.latest?.revision ?? -1;
    const reseated = ownSeats(view).length !== ownSeats(playback.latest ?? view).length;
    if (view.revision < known || (view.revision === known && !daily && !reseated)) return;
    const starts = playback.latest?.status === "waiting" && view.status === "running";
    if (view.over && playback.latest && !playback.latest.over) justEnded.add(view.id);
    playback.push({ ...view, arrived: performance.now() });
    if (!starts) return;
    playSound("match");
    announce(`${t("The game begins.")} ${headline(view)}.`);
    playback.linger(OPENING_MS);
  };

  useEffect(() => {
    accept(first);
    if (first.status === "running") announce(`${headline(first)}.`);
    playback.linger(OPENING_MS);
  }, []);
  useEffect(() => follow(`/games/${first.id}`, accept, setConnected), [viewer]);

  /** A move answers the position on screen, so the house refuses it if that has been left. */
  const move = async (/** @type {Move} */ chosen) => {
    if (sending()) return;
    const seq = playback.scene?.view.seq;
    answering.current = seq;
    redraw({});
    try {
      // Daily players move side by side, so there another's move is no reason to refuse.
      accept(await send(first.id, { ...chosen, seq: daily ? undefined : seq }));
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === "stale") return;
      if (error.code === "offline")
        return toast(t("The house has not confirmed your move. Try it again."));
      if (error.code !== "unauthorized") return toast(error.message);
      toast(t("You have been signed out. Sign in to play on."));
      refreshMe()
        .then(() => ensureName(true))
        .catch(() => {});
    } finally {
      if (answering.current === seq) answering.current = null;
      redraw({});
    }
  };

  return { playback, connected, accept, move, busy: playback.busy || sending() };
}

/**
 * A lost reply is asked for again under the same key, which cannot move twice.
 * @param {string} id @param {object} move
 */
async function send(id, move) {
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(3)).join("-") };
  for (let tries = 1; ; tries++) {
    try {
      return await request("POST", `/games/${id}/moves`, move, headers);
    } catch (error) {
      if (tries === TRIES || /** @type {Refusal} */ (error).code !== "offline") throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
