// A game's first lesson: a short game in which the learner is told each move.

import { useAction } from "../components/action.js";
import { GAME_NAMES } from "../game/heading.js";
import { usePlayback } from "../game/playback.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useMemo, useState } from "../lib/ui.js";
import { AfterLesson } from "./after-lesson.js";
import { stopOfferingLesson } from "./first-time.js";
import { LessonFrame, NotReady } from "./frame.js";
import { LESSONS } from "./lessons.js";
import { replayed, useReplies } from "./replaying.js";
import { useWayBack } from "./way-back.js";

/** @param {{game: GameKind, screen: GameScreen}} props */
export function Lesson({ game, screen }) {
  const back = useWayBack();
  const forPuzzle = Boolean(back?.path.startsWith("/today"));
  const { setup, steps, closingText } = useMemo(() => LESSONS[game](forPuzzle), []);
  const playback = usePlayback(screen.script);
  const [done, setDone] = useState(0);
  const [missed, setMissed] = useState(false);
  const [problem, setProblem] = useState("");
  const act = useAction();

  /** The views after the learner's move and each reply. @param {number} count @param {Move} [last] */
  const viewsAfter = async (count, last) => {
    const moves = steps
      .slice(0, count)
      .flatMap((step, index) => [
        { ...((index === count - 1 && last) || step.move), seat: 0 },
        ...(step.replies ?? []).map((reply) => ({ ...reply, seat: 1 })),
      ]);
    const views = await replayed(game, setup, moves);
    return views.slice(-1 - (steps[count - 1]?.replies?.length ?? 0));
  };
  /** @param {View} view @param {number} count */
  const show = (view, count) => playback.push(forStep(view, steps[count]?.move));
  const replies = useReplies(playback, (view) => show(view, done));

  useEffect(() => {
    viewsAfter(0).then(
      ([view]) => show(view, 0),
      (error) => setProblem(error.message),
    );
  }, []);
  // The countdown is real, and begins again for a learner who is still reading.
  useEffect(() => {
    const view = playback.latest;
    if (view?.game !== "conflux" || !view.offer_seconds) return;
    const timer = setTimeout(() => show(view, done), 1000 * view.offer_seconds - 200);
    return () => clearTimeout(timer);
  }, [playback.latest]);

  // On a short screen the guess has scrolled the board under the coach, who now points to it.
  useEffect(() => {
    const lesson = document.querySelector(".lesson");
    if (playback.latest?.over && lesson && lesson.getBoundingClientRect().top < 0)
      lesson.scrollIntoView();
  }, [playback.latest?.over]);

  if (!playback.scene)
    return html`
      <${NotReady} problem=${problem} />
    `;

  const busy = playback.busy || replies.pending;
  const step = steps[done];
  /** @param {Move} tried */
  const move = (tried) =>
    act(async () => {
      if (replies.pending || !step) return;
      if (tried.action !== step.move.action || placeOf(tried) !== placeOf(step.move))
        return setMissed(true);
      const [own, ...others] = await viewsAfter(done + 1, tried);
      if (tried.action === "guess" && !own.over) return setMissed(true);
      if (own.over) stopOfferingLesson(game);
      show(own, done + 1);
      replies.queue(others);
      setMissed(false);
      setDone(done + 1);
    });

  // A step's text stays until its move has been shown.
  const shownStep = busy && done ? done - 1 : done;
  const marked = step && !busy && (missed || !step.unmarked) && placeOf(step.move);
  const retry = {
    fill: t("Not that one. Follow the mark."),
    pick: t("Not that one. Follow the mark."),
    solve: t("This time, solve. In a real game you could keep picking."),
    guess: t("Not quite. It is “{phrase}”.", { phrase: setup.phrase ?? "" }),
  }[/** @type {string} */ (step?.move.action ?? "fill")];
  return html`
    <${LessonFrame}
      title=${t("Learn {game}", { game: GAME_NAMES[game] })}
      words=${html`
        ${steps[shownStep]?.text ?? closingText}
        <strong>${missed && retry}</strong>
      `}
      steps=${steps.length}
      done=${done}
      closing=${
        !step &&
        !busy &&
        html`
          <${AfterLesson} game=${game} back=${back} />
        `
      }
      exit=${back?.path ?? "/"}
      onLeave=${() => stopOfferingLesson(game)}
    >
      <${screen.Stage}
        scene=${playback.scene}
        busy=${busy}
        skip=${() => playback.skip()}
        move=${move}
        marks=${marked ? { [marked]: "advised" } : {}}
      />
    <//>
  `;
}

/** @param {Move} move */
const placeOf = ({ bucket, square }) => bucket ?? square;

/**
 * Hide the SOLVE PUZZLE button except in the step that teaches it.
 * @param {View} view @param {Move} [wanted] @returns {View}
 */
const forStep = (view, wanted) => ({
  ...view,
  ...(wanted?.action !== "solve" && { offer_seconds: null }),
  arrived: performance.now(),
});
