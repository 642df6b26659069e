// What the coach says about a finished game: who stood better, and the turning points.
// The graph, the outlooks and a turning point are all of the move that the replay's bar names.

import { Emblem } from "../../game/emblem.js";
import { headline, nameOf } from "../../game/players.js";
import { announce } from "../../lib/announce.js";
import { number, t } from "../../lib/i18n.js";
import { classes, html, useEffect } from "../../lib/ui.js";
import { Graph } from "./graph.js";

/** @typedef {{review: Review, views: View[], at: number, go: (to: number) => void}} ReviewProps */

const percent = (/** @type {number} */ share) => number(share, { style: "percent" });

/** @param {Review} review @param {number} at */
const pointAt = (review, at) => review.turning_points.find(({ move }) => move === at);

/** @param {Review} review @param {number} at */
export function marksAt(review, at) {
  const point = pointAt(review, at);
  if (point) return { [point.better]: "advised", [point.played]: "mistaken" };
  const { best } = review.moments[at];
  return best ? { [best]: "advised" } : {};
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
export function Findings({ review, views, at, go }) {
  const [view] = views;
  const { chances, seat = null, best = null } = review.moments[at];
  const point = pointAt(review, at);
  const next = /** @type {FlutView | undefined} */ (views[at + 1])?.recent.at(-1);
  const comment = () => {
    if (point) return pointInWords(view, point);
    if (!next || seat === null) return `${headline(views[at])}.`;
    const values = { name: nameOf(view, next.bucket ? seat : next.seat), bucket: best };
    if (next.bucket) return t("For {name}, the coach would fill {bucket}.", values);
    return views[at + 1].timed_out.includes(next.seat)
      ? t("Here {name} ran out of time.", values)
      : t("Here {name} resigned.", values);
  };
  // Jump to the first turning point, unless the visitor has begun to step through the game.
  useEffect(() => {
    if (!at) go(review.turning_points[0]?.move ?? views.length - 2);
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
    go(point.move);
    document.querySelector(".stage-board")?.scrollIntoView({ block: "nearest" });
    announce(pointInWords(view, point));
  };
  return html`
    <ol class="turning-points">
      ${review.turning_points.map(
        (point, index) => html`
          <li>
            <button aria-current=${point.move === at} onClick=${() => show(point)}>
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
