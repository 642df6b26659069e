// A hands-on lesson. The server replays the moves so far, so the browser needs no rules.

import { useAction } from "../components/action.js";
import { Icon } from "../components/icons.js";
import { Failure, Loading } from "../components/states.js";
import { NewPlayersButton } from "../conflux/new-players.js";
import { GAME_NAMES } from "../game/heading.js";
import { usePlayback } from "../game/playback.js";
import { BOT, person, start } from "../game/starting.js";
import { post } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { classes, html, useEffect, useMemo, useState } from "../lib/ui.js";
import { stopOfferingLesson } from "./first-time.js";
import { LESSONS } from "./lessons.js";

const REPLY_PAUSE_MS = 900;
// Every move gets the same time, so that the time to solve never runs out for the learner.
const MOVE_TIME = "2000-01-01T00:00:00Z";

/** @param {{game: GameKind, screen: GameScreen}} props */
export function Lesson({ game, screen }) {
  const { setup, steps, closingText } = useMemo(LESSONS[game], []);
  const playback = usePlayback(screen.script);
  const [done, setDone] = useState(0);
  const [replies, setReplies] = useState(/** @type {View[]} */ ([]));
  const [missed, setMissed] = useState(false);
  const [problem, setProblem] = useState("");
  const act = useAction();

  /** The views after the learner's move and each reply. @param {number} count @param {Move} [last] */
  const viewsAfter = async (count, last) => {
    const moves = steps
      .slice(0, count)
      .flatMap((step, index) => [
        { ...((index === count - 1 && last) || step.move), seat: 0, at: MOVE_TIME },
        ...(step.replies ?? []).map((reply) => ({ ...reply, seat: 1, at: MOVE_TIME })),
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

  useInView(Boolean(playback.scene));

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
      if (own.over) stopOfferingLesson(game);
      show(own, done + 1);
      setReplies(others);
      setMissed(false);
      setDone(done + 1);
    });

  // A step's text stays until its move has been shown.
  const shownStep = busy && done ? done - 1 : done;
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
        <span>
          ${steps[shownStep]?.text ?? closingText}
          <strong>${missed && retry}</strong>
        </span>
      </p>
      <div class="steps">
        <span aria-hidden="true">
          ${steps.map(
            (_, index) => html`
              <i class=${classes(index < done && "done")} />
            `,
          )}
        </span>
        <a href="/" onClick=${() => stopOfferingLesson(game)}>${t("Leave the lesson")}</a>
      </div>
    </section>
  `;
  return html`
    <h1 class="visually-hidden">${t("Learn {game}", { game: GAME_NAMES[game] })}</h1>
    <div class="lesson">
      ${coach}
      <${screen.Stage}
        scene=${playback.scene}
        busy=${busy}
        skip=${() => playback.skip()}
        move=${move}
        marks=${marked ? { [marked]: "advised" } : {}}
        next=${html`
          <${AfterLesson} game=${game} />
        `}
      />
    </div>
  `;
}

/** On a short screen scroll the header away, also when a phone is turned. @param {boolean} shown */
function useInView(shown) {
  useEffect(() => {
    if (!shown) return;
    const short = matchMedia("(height < 32rem)");
    const scroll = () => short.matches && document.querySelector(".lesson")?.scrollIntoView();
    scroll();
    short.addEventListener("change", scroll);
    return () => short.removeEventListener("change", scroll);
  }, [shown]);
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

/** @param {{game: GameKind}} props */
function AfterLesson({ game }) {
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
