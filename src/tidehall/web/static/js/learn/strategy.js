// A strategy lesson: a few proven positions, in which any move may be tried and is played out.

import { useAction } from "../components/action.js";
import { focusBoard } from "../components/grid.js";
import { usePlayback } from "../game/playback.js";
import { formatList, t } from "../lib/i18n.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { LessonFrame, NotReady } from "./frame.js";
import { OPPONENT, replayed, useReplies } from "./replaying.js";
import { AfterStrategy, GoOn } from "./strategy-buttons.js";
import { markDone, StrategyList } from "./strategy-list.js";
import POSITIONS from "./strategy-positions.json" with { type: "json" };
import { punishmentInWords, WORDS } from "./strategy-words.js";
import { useWayBack } from "./way-back.js";

const MISSES_BEFORE_HELP = 2;

/**
 * `moves` lead to it from the empty board, and each line begins with one of the learner's buckets.
 * scripts/strategy/positions.py works out `wins` and `lines`.
 * @typedef {{width: number, height: number, moves: string, mistake?: string, wins: string[],
 *   lines: string[]}} Position
 *
 * @typedef {{number: number, start: View, misses: number}} Task The position in hand.
 */

/** @param {Position} position @param {string[]} [line] */
function viewsOf({ width, height, moves }, line = []) {
  const setup = { width, height, direction: "normal", borders: true, pace: "live" };
  /** @param {string} bucket @param {number} index @returns {Move & {seat: number}} */
  const fill = (bucket, index) => ({ action: "fill", bucket, seat: index % 2 });
  return replayed("flut", setup, [...moves.split(" "), ...line].map(fill));
}

/** @param {{topic: import("./strategy-list.js").Topic, title: string, screen: GameScreen}} props */
export function StrategyLesson({ topic, title, screen }) {
  /** @type {Position[]} */
  const positions = POSITIONS[topic];
  const playback = usePlayback(screen.script);
  const replies = useReplies(playback, (view) => playback.push(view));
  const [task, setTask] = useState(/** @type {Task | undefined} */ (undefined));
  const [played, setPlayed] = useState("");
  const [closing, setClosing] = useState(false);
  const [problem, setProblem] = useState("");
  const act = useAction();
  const back = useWayBack();

  /** @param {Task} next */
  function begin(next) {
    playback.jump(next.start);
    setTask(next);
    setPlayed("");
  }
  /** @param {number} number */
  async function open(number) {
    const views = await viewsOf(positions[number]);
    begin({ number, start: views[views.length - 1], misses: 0 });
  }

  useEffect(() => {
    open(0).catch((error) => setProblem(error.message));
  }, []);
  // The button that had the focus is gone.
  useEffect(() => {
    if (task?.number || task?.misses) focusBoard();
  }, [task]);

  if (!task || !playback.scene)
    return html`
      <${NotReady} problem=${problem} />
    `;

  const position = positions[task.number];
  const last = task.number === positions.length - 1;
  const busy = playback.busy || replies.pending;
  const judged = Boolean(played) && !busy;
  const right = position.wins.includes(played);

  /** @param {string} bucket */
  const lineOf = (bucket) =>
    position.lines.map((each) => each.split(" ")).find(([own]) => own === bucket);
  /** @param {Move} tried */
  const move = ({ bucket = "" }) =>
    act(async () => {
      const line = lineOf(bucket);
      if (played || !line) return;
      const [own, ...others] = (await viewsOf(position, line)).slice(-line.length);
      playback.push(own);
      replies.queue(others);
      setPlayed(bucket);
      if (last && position.wins.includes(bucket)) markDone(topic);
    });
  const goOn = async () => {
    if (!right) begin({ ...task, misses: task.misses + 1 });
    else if (last) setClosing(true);
    else await open(task.number + 1);
  };

  const values = { right: formatList(position.wins), mistake: position.mistake ?? "" };
  const words = WORDS[topic]({ ...OPPONENT, ...values, bucket: played });
  const helped = task.number === 0 || task.misses >= MISSES_BEFORE_HELP;
  const view = /** @type {FlutView} */ (playback.scene.view);

  const say = () => {
    if (closing) return words.closing;
    if (judged && right) return words.praise[task.number];
    if (judged) return punishmentInWords(played, view.recent[view.recent.length - 1]);
    if (played && !right)
      return t("Now watch what {name} does after {bucket}.", { ...OPPONENT, bucket: played });
    if (played && lineOf(played)?.[1]) return t("Good. Now watch what follows.");
    if (!task.misses) return words.tasks[task.number];
    return helped ? `${words.tip} ${t("The marks show what wins: {right}.", values)}` : words.tip;
  };
  const marks = () => {
    if (played) return { [played]: right ? "advised" : "mistaken" };
    if (helped) return Object.fromEntries(position.wins.map((bucket) => [bucket, "advised"]));
    return position.mistake && !task.misses ? { [position.mistake]: "mistaken" } : {};
  };

  return html`
    <${LessonFrame}
      title=${title}
      words=${say()}
      steps=${positions.length}
      done=${task.number + Number(judged && right)}
      button=${
        judged &&
        !closing &&
        html`
          <${GoOn} again=${!right} onClick=${() => act(goOn)} />
        `
      }
      closing=${
        closing &&
        html`
          <${AfterStrategy} topic=${topic} back=${back} />
        `
      }
      exit=${back?.path ?? "/rules/flut"}
    >
      <${screen.Stage}
        key=${task.number}
        scene=${played ? { ...playback.scene, view: { ...view, due: [], legal: [] } } : playback.scene}
        busy=${busy}
        skip=${() => playback.skip()}
        move=${move}
        marks=${marks()}
        tools=${html`
          <${StrategyList} current=${topic} />
        `}
      />
    <//>
  `;
}
