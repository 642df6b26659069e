// The review of a finished game of Flut!: its replay, with the coach's findings beside it.

import { Failure, Loading } from "../components/states.js";
import { Progress, useReview } from "../flut/coach/progress.js";
import { Findings, marksAt } from "../flut/coach/review.js";
import * as screen from "../flut/screen.js";
import { Replay, useViews } from "../game/replay.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";

/** @param {{id: string}} props */
export default function ReviewPage({ id }) {
  useTitle(t("Review"));
  const { views, error } = useViews(id);
  const { review, progress, error: refusal, reload } = useReview(id);
  const failure = error ?? refusal;
  if (failure)
    return html`
      <${Failure} message=${failure.message} retry=${error ? () => location.reload() : reload}>
        <a class="button" href="/games/${id}">${t("Back to the game")}</a>
      <//>
    `;
  if (!views)
    return html`
      <${Loading} />
    `;
  /** @param {number} at @param {(to: number) => void} go */
  const commentary = (at, go) => ({
    marks: review && marksAt(review, at),
    aside: html`
      <section class="review card">
        ${
          review
            ? html`
                <${Findings} review=${review} views=${views} at=${at} go=${go} />
              `
            : html`
                <${Progress} share=${progress} />
              `
        }
      </section>
    `,
  });
  return html`
    <${Replay} views=${views} screen=${screen} id=${id} commentary=${commentary} />
  `;
}
