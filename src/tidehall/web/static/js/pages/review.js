// The review of a finished game of Flut!: its replay, with the coach's findings beside it.

import { Failure, Loading } from "../components/states.js";
import { useAnswers } from "../flut/review/answers.js";
import { Comment, marksAt } from "../flut/review/comment.js";
import { DetourBar, useDetour } from "../flut/review/detour.js";
import { Findings } from "../flut/review/findings.js";
import { PlayOn } from "../flut/review/play-on.js";
import { Progress, useReview } from "../flut/review/progress.js";
import { SecondTry } from "../flut/review/second-try.js";
import { Stage, script } from "../flut/screen.js";
import { ReplayTools, Transport, useReplay, useViews } from "../game/replay.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { classes, html, useEffect } from "../lib/ui.js";

/** @param {{id: string, move?: string}} props */
export default function ReviewPage({ id, move }) {
  useTitle(t("Review"));
  const { views, game, error } = useViews(id);
  const { review, progress, error: refusal, reload } = useReview(id);
  const failure = error ?? refusal;
  if (failure)
    return html`
      <${Failure} message=${failure.message} retry=${error ? () => location.reload() : reload}>
        <a class="button" href="/games/${id}">${t("Back to the game")}</a>
      <//>
    `;
  if (!views || game?.game !== "flut")
    return html`
      <${Loading} />
    `;
  return html`
    <${Reviewed}
      game=${game}
      views=${views}
      review=${review}
      progress=${progress}
      first=${move === undefined ? undefined : Number(move)}
    />
  `;
}

/**
 * @param {{game: FlutView, views: FlutView[], review?: Review, progress: number, first?: number}} props
 */
function Reviewed({ game, views, review, progress, first }) {
  const replay = useReplay(views, script, first);
  const answers = useAnswers(game, review);
  const detour = useDetour(game.id, answers, replay.stopAt);
  const { at } = replay;
  const ready = Boolean(review && replay.playback.scene);
  // Go to a turning point, unless the visitor has asked for a move or begun to step through.
  useEffect(() => {
    if (ready && !at && first === undefined) replay.stopAt(answers.first?.move ?? replay.last - 1);
  }, [ready]);

  const playback = detour.active ? detour.playback : replay.playback;
  if (!playback.scene)
    return html`
      <${Loading} />
    `;
  /** @param {number} to */
  const go = (to) => {
    detour.leave();
    replay.stopAt(to);
  };
  const point = review?.turning_points.find(({ move }) => move === at);
  const playOn = html`
    <${PlayOn}
      game=${game}
      views=${views}
      at=${at}
      point=${point}
      onOpen=${() => replay.stopAt(at)}
    />
  `;
  const panel = () => {
    const shared = { review, views, at, answers, detour };
    if (detour.attempt)
      return html`
        <${SecondTry} attempt=${detour.attempt} answers=${answers} detour=${detour}>${playOn}<//>
      `;
    if (!review)
      return html`
        <${Progress} share=${progress} />
        <div class="coach-more">${playOn}</div>
      `;
    return html`
      <${Comment} ...${shared}>${playOn}<//>
      <${Findings} ...${shared} go=${go} />
    `;
  };
  const aside = html`
    <section class="review card">${panel()}</section>
  `;
  const tools = html`
    <${ReplayTools} id=${game.id} />
  `;
  const board = detour.active ? detour.board() : { marks: review && marksAt(review, at, answers) };
  return html`
    <h1 class="visually-hidden">${t("Review")}</h1>
    <div class=${classes("replay", detour.active && "detour", detour.attempt && "trying-again")}>
      ${
        detour.active
          ? html`
              <${DetourBar} detour=${detour} />
            `
          : html`
              <${Transport} replay=${replay} />
            `
      }
      <${Stage}
        scene=${playback.scene}
        gameId=${game.id}
        busy=${playback.busy}
        skip=${() => playback.skip()}
        tools=${tools}
        aside=${aside}
        ...${board}
      />
    </div>
  `;
}
