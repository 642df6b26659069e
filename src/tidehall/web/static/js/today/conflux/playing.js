// Sending the moves of the day's CONFLUX, one at a time. No animation holds a move back.

import { toast } from "../../components/toast.js";
import { usePlayback } from "../../game/playback.js";
import { post, Refusal } from "../../lib/api.js";
import { me, refreshMe } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../../lib/ui.js";
import { script } from "./script.js";

/** @typedef {import("./script.js").Board} Board */
/** @typedef {{action: "pick", square: number} | {action: "guess", text: string}} SoloMove */

const TRIES = 3;
const RETRY_MS = 700;
/** How long a miss shows if the next square was tapped before it came. */
const GLANCE_MS = 700;

/** @param {Api["DailyConflux"]} reply @returns {Board} */
const boardOf = (reply) => ({ ...reply, over: reply.state !== "going" });

/** @param {string} [date] By default today. */
export const beginOrFind = (date) => post("/today/conflux", { date }).then(boardOf);

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Board} first @param {(refusal: Refusal) => void} onDayOver */
export function usePlaying(first, onDayOver) {
  /** @type {any} Playback's types are those of hosted games, of whose views it reads only `over`. */
  const playback = usePlayback(
    (before, board) => /** @type {any} */ (script(before, board, playback.scene)),
  );
  // These are a ref because state would be stale for a quick second tap.
  const own = useRef({
    board: first,
    picks: /** @type {number[]} */ ([]),
    busy: false,
    left: false,
  }).current;
  const [, redraw] = useState({});

  /** @param {Board} board @param {"step" | "jump"} how */
  function show(board, how) {
    own.board = board;
    if (!own.left) playback[how](board);
  }

  /** The try may have gone on in another tab, or be another account's by now. */
  async function catchUp() {
    const known = own.board;
    const board = await beginOrFind(first.date);
    if (own.board === known && progressOf(board) !== progressOf(known)) show(board, "jump");
  }

  /** @param {unknown} error */
  async function explain(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "day_over") return onDayOver(error);
    if (error.code === "offline") return toast(t("Your move may not have arrived. Try it again."));
    if (error.code === "unauthorized") refreshMe().catch(() => {});
    if (error.code !== "stale") return toast(error.message);
    await catchUp().then(
      () => toast(t("The board had moved on, and is up to date now. That cost you nothing.")),
      explain,
    );
  }

  /** @template T @param {() => Promise<T>} moving @returns {Promise<T | undefined>} */
  async function whileBusy(moving) {
    own.busy = true;
    redraw({});
    try {
      return await moving();
    } catch (error) {
      await explain(error);
    } finally {
      Object.assign(own, { busy: false, picks: [] });
      redraw({});
    }
  }

  async function sendPicks() {
    while (own.picks.length && !own.left) {
      const board = await send(own.board, { action: "pick", square: own.picks[0] });
      show(board, "step");
      own.picks.shift();
      if (board.last === "miss" && !board.faces.length)
        toast(t("No match. The connection dropped before the square could be shown."));
      // A tap from before the match was seen must not throw away the guess that it earns.
      if (board.last === "match" || board.over) return;
      if (board.last === "miss" && own.picks.length) await pause(GLANCE_MS);
    }
  }

  /** A square that is tapped while the last is on its way waits behind it. @param {number} square */
  function pick(square) {
    if (own.picks.includes(square) || (own.busy && !own.picks.length)) return;
    own.picks.push(square);
    if (!own.busy) whileBusy(sendPicks);
  }

  /** @param {string} text @returns {Promise<"made" | "repeated" | undefined>} */
  async function guess(text) {
    if (own.busy) return;
    return whileBusy(async () => {
      const board = await send(own.board, { action: "guess", text });
      if (board.seq === own.board.seq) return "repeated";
      show(board, "step");
      return "made";
    });
  }

  useLayoutEffect(() => {
    show(first, "jump");
    return () => {
      own.left = true;
    };
  }, []);
  const account = me.use()?.name;
  const firstAccount = useRef(account).current;
  useEffect(() => {
    // If this fails, the next move finds out.
    const refresh = () => document.hidden || own.busy || catchUp().catch(() => {});
    if (account !== firstAccount) refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [account]);

  /** @type {import("./script.js").SoloScene} */
  const scene = playback.scene ?? script(undefined, first)[0];
  return { scene, busy: own.busy, pick, guess, skip: () => playback.skip() };
}

/** @param {Board} board */
const progressOf = (board) => JSON.stringify([board.seq, board.state, board.legal, board.letters]);

/**
 * Retry when no reply comes. `seq` keeps the move from being made twice.
 * @param {Board} board @param {SoloMove} move @returns {Promise<Board>}
 */
async function send({ date, seq }, move) {
  for (let tries = 1; ; tries++) {
    try {
      return boardOf(await post("/today/conflux/moves", { ...move, date, seq }));
    } catch (error) {
      if (tries === TRIES || /** @type {Refusal} */ (error).code !== "offline") throw error;
      await pause(RETRY_MS);
    }
  }
}
