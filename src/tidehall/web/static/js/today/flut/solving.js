// Solving one problem: sending moves, showing the house's answers, and trying again.

import { toast } from "../../components/toast.js";
import { useLine } from "../../game/line.js";
import { usePlayback } from "../../game/playback.js";
import { announce } from "../../lib/announce.js";
import { t } from "../../lib/i18n.js";
import { playSound } from "../../lib/sounds.js";
import { storedInTab, storeInTab } from "../../lib/tab-storage.js";
import { useEffect, useLayoutEffect, useState } from "../../lib/ui.js";
import { useSending } from "./sending.js";
import { introduction, mistakeInWords, problemScript } from "./words.js";

const REPLY_PAUSE_MS = 500;
// The house keeps only the first try, so the tab keeps a later one for a reload.
const LATER_TRY = "later try of a problem";

/** @typedef {import("../../game/line.js").Line} Line */
/** @typedef {Api["CountedAnswer"]} Answer */

/**
 * A problem with the first try so far.
 * @typedef {{state: Answer["state"], moves: string[], view: FlutView, current: FlutView}} Task
 */

/**
 * @typedef {object} Source
 * @property {Task} task Another object starts afresh.
 * @property {string} name Tells this problem from any other.
 * @property {(moves: string[], giveUp: boolean) => Promise<Answer>} judge
 * @property {() => Promise<boolean>} reopen Fetches the task again.
 */

/**
 * @typedef {object} Attempt
 * @property {boolean} counts Whether it is the first try.
 * @property {Answer["state"]} state
 * @property {string[]} moves Both sides', since the problem's position.
 * @property {FlutView[]} replies The house's moves that are still to be shown.
 * @property {Answer} [answer] The last one.
 */

/** @typedef {ReturnType<typeof useSolving>} Solving */

/** @param {Source} source */
export function useSolving({ task, name, judge, reopen }) {
  const playback = usePlayback(problemScript);
  const player = useLine(playback);
  const sending = useSending();
  const [attempt, setAttempt] = useState(firstTry(task));
  const { counts, state, moves, replies, answer } = attempt;

  /** @param {Attempt} next @param {FlutView} view */
  function begin(next, view) {
    sending.drop();
    player.close();
    playback.jump(view);
    setAttempt(next);
    if (next.state === "going") announce(introduction(view));
  }

  /** @param {string[]} tried @param {boolean} giveUp @param {(answer: Answer) => void} show */
  async function send(tried, giveUp, show) {
    try {
      const reply = await sending.send(() => judge(tried, giveUp));
      if (reply) show(reply);
    } catch (error) {
      const { code, message } = /** @type {Error & {code?: string}} */ (error);
      // For another account the page opens the problem again by itself.
      if (code === "stale") catchUp();
      else if (code !== "other_account") toast(message);
    }
  }

  async function catchUp() {
    if (await reopen()) toast(t("You had played on elsewhere. This is where you are now."));
  }

  /** @param {Answer} reply */
  function showAnswer(reply) {
    // The verdict on a move that did not count would give the first try's answer away.
    if (counts && !isFirstTry(reply)) return void catchUp();
    const [own, ...others] = reply.views;
    const failed = reply.state === "failed";
    const { state, moves } = reply;
    setAttempt({ counts, state, moves, replies: failed ? [] : others, answer: reply });
    if (!counts) keep(state === "going" ? { name, moves, view: reply.views.at(-1) } : null);
    if (!failed) {
      announce(t("That’s right."));
      return playback.push(own);
    }
    const line = refutationOf(reply);
    if (!line) {
      // The house's last reply may not have been shown yet.
      playback.jump(own);
      return counts ? announce(t("You gave up")) : showSolution(reply);
    }
    player.start(line, { from: 1 });
    playback.suppose(line.views[0], line.views[1]);
    playSound("miss");
    const { title, text } = mistakeInWords(reply);
    announce(`${title}. ${text}`);
  }

  /** @param {Answer | undefined} reply */
  function showSolution(reply) {
    if (!reply?.solution) return;
    player.start(reply.solution);
    announce(t("The solution begins with {bucket}.", { bucket: reply.solution.moves[0] }));
  }

  useLayoutEffect(() => {
    const later = storedInTab(LATER_TRY);
    if (task.state !== "going" && later?.name === name)
      return begin(laterTry(later.moves), later.view);
    begin(firstTry(task), task.current);
    if (task.state !== "failed") return;
    // The try is over, so giving up changes nothing. It brings the refutation and the solution.
    send(task.moves, true, (reply) => {
      setAttempt({ ...firstTry(task), answer: reply });
      const line = refutationOf(reply);
      if (line) player.start(line, { from: 1, running: false });
    });
  }, [task]);

  useEffect(() => {
    if (!replies.length || playback.busy) return;
    const timer = setTimeout(() => {
      playback.push(replies[0]);
      setAttempt({ ...attempt, replies: replies.slice(1) });
    }, REPLY_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [attempt, playback.busy]);

  const busy = playback.busy || replies.length > 0 || sending.waiting;
  return {
    playback,
    player,
    counts,
    answer,
    busy,
    offline: sending.offline,
    /** A win is told only once its last move has been shown. */
    state: state === "solved" && busy ? "going" : state,
    /** Whether a right move has been made. */
    begun: moves.length > 0,
    showsSolution: Boolean(player.line) && player.line === answer?.solution,
    /** @param {Move} move */
    async move({ bucket = "" }) {
      if (!busy && state === "going") await send([...moves, bucket], false, showAnswer);
    },
    giveUp: () => state === "going" && send(moves, true, showAnswer),
    showSolution: () => showSolution(answer),
    /** From before the wrong move, or else from the start. */
    tryAgain() {
      const right = answer?.solution ? moves.slice(0, answer.ending ? -1 : undefined) : [];
      const view = answer?.solution?.views[0] ?? task.view;
      keep({ name, moves: right, view });
      begin(laterTry(right), view);
    },
  };
}

/** @param {Task} task @returns {Attempt} */
const firstTry = ({ state, moves }) => ({ counts: true, state, moves, replies: [] });

/** @param {string[]} moves @returns {Attempt} */
const laterTry = (moves) => ({ counts: false, state: "going", moves, replies: [] });

/** @param {{name: string, moves: string[], view?: FlutView} | null} later */
const keep = (later) => storeInTab(LATER_TRY, later);

/** Whether the house has these very moves as the first try. @param {Answer} answer */
const isFirstTry = ({ state, moves, first_try }) =>
  first_try?.state === state && first_try.moves.join() === moves.join();

/** The wrong move and what follows from it. @param {Answer} answer @returns {Line | undefined} */
function refutationOf({ moves, views, refutation, solution, ending }) {
  if (!ending || !solution) return undefined;
  return {
    moves: [...moves.slice(-1), ...(refutation?.moves ?? [])],
    views: [solution.views[0], ...(refutation?.views ?? views)],
  };
}
