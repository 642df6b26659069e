// A running game: its stream of views, and sending moves.

import { Refusal, request } from "../api.js";
import { toast } from "../parts/toast.js";
import { follow } from "../stream.js";
import { useEffect, useRef, useState } from "../ui.js";
import { justEnded } from "./ending.js";
import { usePlayback } from "./playback.js";

// The second click of a double click on "Play" must not land on the new board.
const OPENING_MS = 450;
const TRIES = 3;
const RETRY_MS = 700;

/** @param {View} first @param {import("./playback.js").Script} script */
export function useLiveGame(first, script) {
  const playback = usePlayback(script);
  const [connected, setConnected] = useState(true);
  const [, setSending] = useState(false);
  // State would still be the old value when the second click of a pair arrives.
  const sending = useRef(false);

  /** Every change arrives twice for whoever made it: as a reply, and on the stream. */
  const accept = (/** @type {View} */ view) => {
    if (playback.latest && view.revision <= playback.latest.revision) return;
    if (view.over && playback.latest && !playback.latest.over) justEnded.add(view.id);
    playback.push({ ...view, arrived: performance.now() });
  };

  useEffect(() => {
    accept(first);
    playback.linger(OPENING_MS);
    return follow(`/games/${first.id}/events`, accept, setConnected);
  }, []);

  /** A move answers the position on screen, so the house refuses it if that has been left. */
  const move = async (/** @type {Move} */ chosen) => {
    if (sending.current) return;
    sending.current = true;
    setSending(true);
    try {
      accept(await send(first.id, { ...chosen, seq: playback.scene?.view.seq }));
    } catch (error) {
      if (error instanceof Refusal && error.code !== "stale") toast(error.message);
    } finally {
      sending.current = false;
      setSending(false);
    }
  };

  return { playback, connected, accept, move, busy: playback.busy || sending.current };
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
