// Leaving the real game in a review: to play out a line, or to try a turning point again.

import { useAction } from "../../components/action.js";
import { focusBoard } from "../../components/grid.js";
import { Icon } from "../../components/icons.js";
import { toast } from "../../components/toast.js";
import { LineBar, useLine } from "../../game/line.js";
import { usePlayback } from "../../game/playback.js";
import { get, post } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { html, useLayoutEffect, useRef, useState } from "../../lib/ui.js";
import { contents, withBuckets } from "../position.js";
import { script } from "../script.js";
import { useGoingBack } from "./going-back.js";

/**
 * @typedef {object} Attempt
 * @property {TurningPoint} point
 * @property {FlutView} view The mover's, before the move.
 * @property {string} [bucket] What has been tried.
 * @property {Api["JudgedMove"]} [judged] What the coach says of it, once that has come.
 */
/** @typedef {ReturnType<typeof useDetour>} Detour */

/** @param {Attempt} attempt */
export const isAccepted = ({ judged }) => judged?.verdict === "best" || judged?.verdict === "good";

const showBoard = () =>
  document.querySelector(".stage-board")?.scrollIntoView({ block: "nearest" });

function focusFirstButton() {
  /** @type {HTMLElement | null} */
  const button = document.querySelector(".coach-buttons button");
  button?.focus({ preventScroll: true });
}

/**
 * A detour has a playback of its own, so that the real game stays where it was.
 * @param {string} id @param {import("./answers.js").Answers} answers
 * @param {(move: number) => void} stopAt Moves the real game.
 */
export function useDetour(id, answers, stopAt) {
  const playback = usePlayback(script);
  const player = useLine(playback);
  const [attempt, setAttempt] = useState(/** @type {Attempt | undefined} */ (undefined));
  const act = useAction();
  /** Goes up with each change of course, after which a reply that was on its way is dropped. */
  const course = useRef(0);
  const lineButton = useRef(/** @type {HTMLElement | null} */ (null));
  const active = Boolean(attempt || player.line);
  useLayoutEffect(() => void (active && showBoard()), [active]);
  // The button that ends a try goes with it.
  useLayoutEffect(() => {
    if (attempt) return () => queueMicrotask(focusFirstButton);
  }, [Boolean(attempt)]);

  useGoingBack([attempt, player.line].filter(Boolean).length, (depth) =>
    attempt && !depth ? leave() : closeLine(),
  );

  function closeLine() {
    player.close();
    if (attempt?.judged) playback.jump(attempt.judged.line.views[1]);
    lineButton.current?.focus({ preventScroll: true });
  }

  function leave() {
    course.current++;
    player.close();
    setAttempt(undefined);
  }

  /** @param {Attempt} from */
  function ask({ point, view }) {
    leave();
    stopAt(point.move);
    playback.jump(view);
    setAttempt({ point, view });
    // The focused bucket previews its flood, which would puzzle someone who has not pointed at it.
    if (document.activeElement?.matches(":focus-visible")) focusBoard();
  }

  /** @param {Attempt} from @param {string} bucket */
  async function judge({ point, view }, bucket) {
    const mine = ++course.current;
    setAttempt({ point, view, bucket });
    try {
      /** @type {Api["JudgedMove"]} */
      const judged = await post(`/games/${id}/review/${point.move}/tries`, { bucket });
      if (mine !== course.current) return;
      const next = { point, view, bucket, judged };
      setAttempt(next);
      playback.suppose(judged.line.views[0], judged.line.views[1]);
      if (isAccepted(next)) answers.reveal(point);
    } catch (error) {
      if (mine !== course.current) return;
      setAttempt({ point, view });
      toast(/** @type {Error} */ (error).message);
    }
  }

  /** @param {string} path @param {(reply: any) => void} then */
  const fetchThen = (path, then) =>
    act(async () => {
      const mine = ++course.current;
      const reply = await get(`/games/${id}/review/${path}`);
      if (mine === course.current) then(reply);
    });

  return {
    active,
    attempt,
    playback,
    player,
    leave,
    /** @param {TurningPoint} point */
    tryAgain: (point) => fetchThen(`${point.move}`, (view) => ask({ point, view })),
    tryAnother: () => attempt && ask(attempt),
    /** @param {TurningPoint} point @param {"played" | "better"} which @param {HTMLElement} button */
    playOut(point, which, button) {
      lineButton.current = button;
      fetchThen(`${point.move}/lines`, (lines) => {
        stopAt(point.move);
        player.start(lines[which]);
      });
    },
    /** @param {HTMLElement} button */
    playOutTry(button) {
      lineButton.current = button;
      if (attempt?.judged) player.start(attempt.judged.line, { from: 1 });
    },
    closeLine,
    /** @returns {Partial<StageProps<FlutScene>>} */
    board: () => (attempt && !player.line ? boardIn(attempt, judge) : {}),
  };
}

/**
 * @param {Attempt} attempt @param {(attempt: Attempt, bucket: string) => Promise<void>} judge
 * @returns {Partial<StageProps<FlutScene>>}
 */
function boardIn(attempt, judge) {
  const { point, view, bucket, judged } = attempt;
  if (!bucket)
    return {
      marks: { [point.played]: "mistaken" },
      move: (move) => judge(attempt, move.bucket ?? ""),
    };
  if (judged) return { marks: { [bucket]: isAccepted(attempt) ? "advised" : "mistaken" } };
  // The water is poured at once. Its flood comes with the coach's reply.
  const level = contents(view, bucket).level + 1;
  const buckets = withBuckets(view, [{ bucket, level }], point.seat);
  const playing = { seat: point.seat, bucket, filled: 0, taken: 0 };
  return { busy: true, scene: { view, buckets, playing } };
}

/** Takes the place of the replay's controls. @param {{detour: Detour}} props */
export function DetourBar({ detour: { attempt, player, closeLine, leave } }) {
  if (player.line)
    return html`
      <${LineBar}
        player=${player}
        title=${t("Not the real game: after {bucket}", { bucket: player.line.moves[0] })}
        closeLabel=${t("Back")}
        onClose=${closeLine}
      />
    `;
  return html`
    <div class="attempt-bar card">
      <p>
        <strong>${t("Not the real game")}</strong>
        <span>${t("Another try at move {number}", { number: attempt?.point.move ?? 0 })}</span>
      </p>
      <button class="button small" onClick=${leave}>
        <${Icon} name="undo" />
        ${t("Back")}
      </button>
    </div>
  `;
}
