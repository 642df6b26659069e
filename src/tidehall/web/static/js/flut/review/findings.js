// What the coach found in a finished game: who stood better, and the turning points.
// The graph, the outlooks and a turning point are all of the move that the replay's bar names.

import { Emblem } from "../../game/emblem.js";
import { nameOf } from "../../game/players.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { Graph } from "./graph.js";
import { lossInBrief, percent } from "./verdicts.js";

/**
 * @typedef {{review: Review, views: View[], at: number, go: (to: number) => void,
 *   answers: import("./answers.js").Answers}} ReviewProps
 */

/** @param {ReviewProps} props */
export function Findings({ review, views, at, go, answers }) {
  const [view] = views;
  const { chances } = review.moments[at];
  return html`
    <h2>${t("Chance of winning")}</h2>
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
    <${TurningPoints} review=${review} at=${at} go=${go} answers=${answers} />
    <p class="hint">
      ${t("The coach lists a move only when it is sure that it cost much. A game can also slip away in small steps.")}
    </p>
  `;
}

/** @param {Omit<ReviewProps, "views">} props */
function TurningPoints({ review, at, go, answers }) {
  if (!review.turning_points.length)
    return html`
      <p class="hint">${t("None found.")}</p>
    `;
  /** @param {TurningPoint} point */
  const show = (point) => {
    go(point.move);
    document.querySelector(".stage-board")?.scrollIntoView({ block: "nearest" });
  };
  /** @param {TurningPoint} point */
  const label = ({ move, played, better }) =>
    answers.isHidden(move)
      ? t("Move {number}: {played} (better: ?)", { number: move, played })
      : t("Move {number}: {played} (better: {better})", { number: move, played, better });
  return html`
    <ol class="turning-points">
      ${review.turning_points.map(
        (point, index) => html`
          <li>
            <button aria-current=${point.move === at} onClick=${() => show(point)}>
              <i aria-hidden="true">${index + 1}</i>
              <${Emblem} seat=${point.seat} />
              <span>${label(point)}</span>
              <span class="loss">${lossInBrief(point)}</span>
            </button>
          </li>
        `,
      )}
    </ol>
  `;
}
