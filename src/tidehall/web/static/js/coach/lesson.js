// A hands-on lesson. The house replays the moves so far, so here too the browser holds no rules.

import { post } from "../api.js";
import { NewPlayersButton } from "../conflux/stage-changes.js";
import { useGameScreen } from "../game/kinds.js";
import { usePlayback } from "../game/playback.js";
import { BOT, person, start } from "../game/starting.js";
import { language, t } from "../i18n.js";
import { GAME_NAMES } from "../parts/frame.js";
import { Icon } from "../parts/icons.js";
import { Failure, Loading } from "../parts/states.js";
import { useAction } from "../requests.js";
import { useTitle } from "../router.js";
import { classes, html, useEffect, useMemo, useState } from "../ui.js";
import { noteKnown } from "./first-time.js";
import { LESSONS } from "./lessons.js";

const REPLY_PAUSE_MS = 900;
// Every move is made at this one moment, so that the learner has all the time they want.
const AT = "2000-01-01T00:00:00Z";

/** @param {{game: GameKind}} props */
export default function LessonPage({ game }) {
  useTitle(t("Learn {game}", { game: GAME_NAMES[game] }));
  const screen = useGameScreen(game);
  return screen
    ? html`
        <${Lesson} key=${language()} game=${game} screen=${screen} />
      `
    : html`
        <${Loading} />
      `;
}

/** @param {{game: GameKind, screen: import("../game/kinds.js").GameScreen}} props */
function Lesson({ game, screen }) {
  const { setup, steps, farewell } = useMemo(LESSONS[game], []);
  const playback = usePlayback(screen.script);
  const [done, setDone] = useState(0);
  const [replies, setReplies] = useState(/** @type {View[]} */ ([]));
  const [missed, setMissed] = useState(false);
  const [problem, setProblem] = useState("");
  const act = useAction();

  /** The views from the learner's move in a step on. @param {number} count @param {Move} [last] */
  const viewsAfter = async (count, last) => {
    const moves = steps
      .slice(0, count)
      .flatMap((step, index) => [
        { ...((index === count - 1 && last) || step.move), seat: 0, at: AT },
        ...(step.replies ?? []).map((reply) => ({ ...reply, seat: 1, at: AT })),
      ]);
    const record = { format: 1, game, players: [t("Newcomer"), "Pebble"], ...setup, moves };
    /** @type {View[]} */
    const views = (await post("/replays?seat=0", record)).views;
    return views.slice(-1 - (steps[count - 1]?.replies?.length ?? 0));
  };
  /** @param {View} view @param {number} count */
  const show = (view, count) => playback.push(forStep(view, steps[count]?.move));

  useEffect(() => {
    viewsAfter(0).then(
      ([view]) => show(view, 0),
      (error) => setProblem(error.message),
    );
  }, []);
  useEffect(() => {
    if (!replies.length || playback.busy) return;
    const timer = setTimeout(() => {
      show(replies[0], done);
      setReplies(replies.slice(1));
    }, REPLY_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [replies, playback.busy]);
  // The countdown is real, and begins again for a learner who is still reading.
  useEffect(() => {
    const view = playback.latest;
    if (view?.game !== "conflux" || !view.offer_seconds) return;
    const timer = setTimeout(() => show(view, done), 1000 * view.offer_seconds - 200);
    return () => clearTimeout(timer);
  }, [playback.latest]);

  if (!playback.scene)
    return problem
      ? html`
          <${Failure} message=${problem} retry=${() => location.reload()} />
        `
      : html`
          <${Loading} />
        `;

  const busy = playback.busy || replies.length > 0;
  const step = steps[done];
  /** @param {Move} tried */
  const move = (tried) =>
    act(async () => {
      if (replies.length || !step) return;
      if (tried.action !== step.move.action || placeOf(tried) !== placeOf(step.move))
        return setMissed(true);
      const [own, ...others] = await viewsAfter(done + 1, tried);
      if (tried.action === "guess" && !own.over) return setMissed(true);
      if (own.over) noteKnown(game);
      show(own, done + 1);
      setReplies(others);
      setMissed(false);
      setDone(done + 1);
    });

  // What was said stays up while its move is played out.
  const told = busy && done ? done - 1 : done;
  const marked = step && !busy && (missed || !step.unmarked) && placeOf(step.move);
  const retry = {
    fill: t("Not that one. Follow the mark."),
    pick: t("Not that one. Follow the mark."),
    solve: t("In a real game you could pick on. This time, solve."),
    guess: t("Not quite. It is “{phrase}”.", { phrase: setup.phrase ?? "" }),
  }[/** @type {string} */ (step?.move.action ?? "fill")];
  const coach = html`
    <section class="coach card">
      <${Icon} name="bulb" />
      <p role="status">
        ${steps[told]?.text ?? farewell}
        <strong>${missed && retry}</strong>
      </p>
      <div class="steps">
        <span aria-hidden="true">
          ${steps.map(
            (_, index) => html`
              <i class=${classes(index < done && "done")} />
            `,
          )}
        </span>
        <a href="/" onClick=${() => noteKnown(game)}>${t("Leave the lesson")}</a>
      </div>
    </section>
  `;
  return html`
    <h1 class="unseen">${t("Learn {game}", { game: GAME_NAMES[game] })}</h1>
    <div class="lesson">
      ${coach}
      <${screen.Stage}
        scene=${playback.scene}
        busy=${busy}
        skip=${() => playback.skip()}
        move=${move}
        marks=${marked ? { [marked]: "advised" } : {}}
        next=${html`
          <${Onwards} game=${game} />
        `}
      />
    </div>
  `;
}

/** @param {Move} move */
const placeOf = ({ bucket, square }) => bucket ?? square;

/**
 * Only the step that is about solving offers it.
 * @param {View} view @param {Move} [wanted] @returns {View}
 */
const forStep = (view, wanted) => ({
  ...view,
  ...(wanted?.action !== "solve" && { offer_seconds: null }),
  arrived: performance.now(),
});

/** @param {{game: GameKind}} props */
function Onwards({ game }) {
  const act = useAction();
  const setup = { game, players: [person(0), { ...BOT, level: "beginner" }] };
  return html`
    <div class="buttons">
      ${
        game === "flut"
          ? html`
              <button class="button primary" onClick=${() => act(() => start(setup))}>
                ${t("Play a real game")}
              </button>
            `
          : html`
              <${NewPlayersButton} class="button primary" setup=${setup}>
                ${t("Play a real game")}
              <//>
            `
      }
      <a class="button" href="/rules/${game}">${t("All the rules")}</a>
    </div>
  `;
}
