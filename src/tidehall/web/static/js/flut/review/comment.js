// What the coach says of the move that the replay's bar names, and what one can do there.

import { headline, nameOf } from "../../game/players.js";
import { useAnnounced } from "../../lib/announce.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { CoachButton } from "./coach-button.js";
import { percent } from "./findings.js";

/** @typedef {import("./answers.js").Answers} Answers */
/**
 * @typedef {{review: Review, views: FlutView[], at: number, answers: Answers,
 *   detour: import("./detour.js").Detour, children: Children}} CommentProps
 */

/** @param {Review} review @param {number} at */
const pointAt = (review, at) => review.turning_points.find(({ move }) => move === at);

/** What the coach would fill next, unless that is a hidden answer. */
const adviceAt = (
  /** @type {Review} */ review,
  /** @type {number} */ at,
  /** @type {Answers} */ answers,
) => (answers.isHidden(at + 1) ? null : review.moments[at].best);

/** @param {Review} review @param {number} at @param {Answers} answers */
export function marksAt(review, at, answers) {
  const point = pointAt(review, at);
  const advised = point ? !answers.isHidden(at) && point.better : adviceAt(review, at, answers);
  return { ...(advised && { [advised]: "advised" }), ...(point && { [point.played]: "mistaken" }) };
}

/** @param {CommentProps} props */
export function Comment(props) {
  const point = pointAt(props.review, props.at);
  if (point)
    return html`
      <${OnTurningPoint} ...${props} point=${point} />
    `;
  return html`
    <div class="comment">${whatComesNext(props)}</div>
    <div class="coach-more">${props.children}</div>
  `;
}

/** @param {CommentProps} props */
function whatComesNext({ review, views, at, answers }) {
  const next = views.at(at + 1)?.recent.at(-1);
  if (!next) return `${headline(views[at])}.`;
  const name = nameOf(views[at], next.seat);
  if (!next.bucket)
    return views[at + 1].timed_out.includes(next.seat)
      ? t("Here {name} ran out of time.", { name })
      : t("Here {name} resigned.", { name });
  if (answers.isHidden(at + 1)) return t("{name}’s next move is a turning point.", { name });
  const bucket = adviceAt(review, at, answers);
  return bucket
    ? t("For {name}, the coach would fill {bucket}.", { name, bucket })
    : t("The coach says nothing here: this position is in a running game.");
}

/** @param {CommentProps & {point: TurningPoint}} props */
function OnTurningPoint({ point, views: [view], answers, detour, children }) {
  const hidden = answers.isHidden(point.move);
  const { played, better } = point;
  const name = nameOf(view, point.seat);
  const [good, bad] = [point.chance_better, point.chance_played].map(percent);
  const figures = hidden
    ? t("{name} filled {played}, and the chance of winning fell from {good} to {bad}.", {
        name,
        played,
        good,
        bad,
      })
    : t(
        "{name} filled {played}. With {better}, the chance of winning would have been {good} instead of {bad}.",
        { name, played, better, good, bad },
      );
  const main = hidden ? t("Can you find a better move?") : point.reason;
  useAnnounced(`${figures} ${main ?? ""}`.trim());

  const next = answers.after(point);
  const tryAgain = {
    icon: "again",
    label: t("Try again from here"),
    onClick: () => detour.tryAgain(point),
  };
  /** @param {"played" | "better"} which */
  const playOut = (which) => ({
    icon: which === "played" ? "close" : "bulb",
    label: t("Play out {bucket}", { bucket: point[which] }),
    "aria-pressed": detour.player.line?.moves[0] === point[which],
    onClick: (/** @type {Event} */ event) =>
      detour.playOut(point, which, /** @type {HTMLElement} */ (event.currentTarget)),
  });
  const answer = {
    icon: "bulb",
    label: t("Show the answer"),
    onClick: () => answers.reveal(point),
  };
  return html`
    <div class="comment notice">
      <p class="coach-figures">${figures}</p>
      <p class="coach-reason">${main}</p>
    </div>
    <div class="coach-buttons">
      <${CoachButton} ...${hidden ? { ...tryAgain, kind: "primary" } : playOut("played")} />
      <${CoachButton} ...${hidden ? answer : playOut("better")} />
    </div>
    <div class="coach-more">
      ${
        !hidden &&
        html`
          <${CoachButton} kind="quiet" ...${tryAgain} />
        `
      }
      ${children}
      ${
        !hidden &&
        next &&
        answers.isHidden(next.move) &&
        html`
          <${CoachButton}
            kind="quiet"
            icon="forward"
            label=${t("Next turning point")}
            onClick=${() => detour.tryAgain(next)}
          />
        `
      }
    </div>
  `;
}
