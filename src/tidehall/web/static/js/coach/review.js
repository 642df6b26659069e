// The review of a finished game of Flut!: the replay, with the coach beside it.

import { announce } from "../announce.js";
import { Emblem } from "../flut/bucket.js";
import { headline, nameOf } from "../game/players.js";
import { Replay, useViews } from "../game/replay.js";
import { number, t } from "../i18n.js";
import { Failure, Loading } from "../parts/states.js";
import { useFetched } from "../requests.js";
import { useTitle } from "../router.js";
import { classes, html, useEffect } from "../ui.js";
import { Graph } from "./graph.js";

/** @typedef {{review: Review, views: View[], at: number, go: (to: number) => void}} ReviewProps */

const percent = (/** @type {number} */ share) => number(share, { style: "percent" });

/** @param {{id: string}} props */
export default function ReviewPage({ id }) {
  useTitle(t("Review"));
  const { views, error } = useViews(id);
  const { data: review, error: refusal, reload } = useFetched(`/games/${id}/review`);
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
                <p class="graph waiting" role="status">${t("The coach is going over the game…")}</p>
              `
        }
      </section>
    `,
  });
  return html`
    <${Replay} views=${views} id=${id} commentary=${commentary} />
  `;
}

/** @param {Review} review @param {number} at */
function marksAt({ moments, turning_points }, at) {
  const point = turning_points.find(({ move }) => move === at + 1);
  const { best } = moments[at];
  return { ...(best && { [best]: "advised" }), ...(point && { [point.played]: "mistaken" }) };
}

/** @param {View} view @param {TurningPoint} point */
const pointInWords = (view, point) =>
  t("{name} filled {played}. With {better}, the outlook would have been {good} instead of {bad}.", {
    name: nameOf(view, point.seat),
    played: point.played,
    better: point.better,
    good: percent(point.chance_better),
    bad: percent(point.chance_played),
  });

/** @param {ReviewProps} props */
function Findings({ review, views, at, go }) {
  const [view] = views;
  const { chances, seat, best } = review.moments[at];
  const point = review.turning_points.find(({ move }) => move === at + 1);
  const next = /** @type {FlutView | undefined} */ (views[at + 1])?.recent.at(-1);
  const comment = () => {
    if (point) return pointInWords(view, point);
    if (!next || seat === null) return `${headline(views[at])}.`;
    const values = { name: nameOf(view, next.bucket ? seat : next.seat), bucket: best };
    return next.bucket
      ? t("For {name}, the coach would fill {bucket}.", values)
      : t("Here {name} resigned.", values);
  };
  // Someone who has not begun to look round is shown the first thing worth seeing.
  useEffect(() => {
    if (!at) go((review.turning_points[0]?.move ?? views.length - 1) - 1);
  }, []);
  return html`
    <p class=${classes("comment", point && "notice")}>${comment()}</p>
    <h2>${t("Who stood better")}</h2>
    <${Graph} review=${review} at=${at} go=${go} />
    <ul class="outlooks">
      ${chances.map(
        (chance, each) => html`
          <li>
            <${Emblem} seat=${each} />
            <bdi>${nameOf(view, each)}</bdi>
            <strong>${percent(chance)}</strong>
          </li>
        `,
      )}
    </ul>
    <h2>${t("Turning points")}</h2>
    <${TurningPoints} review=${review} views=${views} at=${at} go=${go} />
  `;
}

/** @param {ReviewProps} props */
function TurningPoints({ review, views: [view], at, go }) {
  if (!review.turning_points.length)
    return html`
      <p class="hint">${t("None: no single filling changed much.")}</p>
    `;
  /** @param {TurningPoint} point */
  const show = (point) => {
    go(point.move - 1);
    document.querySelector(".stage-board")?.scrollIntoView({ block: "nearest" });
    announce(pointInWords(view, point));
  };
  return html`
    <ol class="turning-points">
      ${review.turning_points.map(
        (point, index) => html`
          <li>
            <button aria-current=${point.move === at + 1} onClick=${() => show(point)}>
              <i aria-hidden="true">${index + 1}</i>
              <${Emblem} seat=${point.seat} />
              <span>
                ${t("Move {number}: {played} (better: {better})", { number: point.move, better: point.better, played: point.played })}
              </span>
              <span class="loss">${percent(point.chance_played - point.chance_better)}</span>
            </button>
          </li>
        `,
      )}
    </ol>
  `;
}
