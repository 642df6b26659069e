// What the coach says of the move that the replay's bar names, and what one can do there.

import { headline, nameOf } from "../../game/players.js";
import { useAnnounced } from "../../lib/announce.js";
import { t } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { CoachButton } from "./coach-button.js";
import { whatItCost, whatWasPlayed, whatWasPossible } from "./verdicts.js";

/** @typedef {import("./answers.js").Answers} Answers */
/**
 * @typedef {{review: Review, views: FlutView[], at: number, answers: Answers,
 *   detour: import("./detour.js").Detour, children: Children}} CommentProps
 */

/** @param {Review} review @param {number} at */
const pointAt = (review, at) => review.turning_points.find(({ move }) => move === at);

/** What the coach would fill next, unless that may be a hidden answer. */
const adviceAt = (
  /** @type {Review} */ review,
  /** @type {number} */ at,
  /** @type {Answers} */ answers,
) => (answers.isHidden(at + 1) || answers.near(at + 1) ? null : review.moments[at].best);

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
  const atTheEnd = props.at >= props.views.length - 2;
  return html`
    <div class="comment">
      <p>${whatComesNext(props)}</p>
      <p>
        ${
          atTheEnd &&
          props.answers.noneOwn &&
          t(
            "None of your moves is a turning point: the coach is not sure that any one of them cost much. Step back to see what it would have filled.",
          )
        }
      </p>
    </div>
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
  const near = answers.near(at + 1);
  if (near)
    return t("The coach’s advice here waits until you have tried move {number} again.", {
      number: near.move,
    });
  const bucket = adviceAt(review, at, answers);
  return bucket
    ? t("For {name}, the coach would fill {bucket}.", { name, bucket })
    : t("The coach says nothing here: this position is in a running game.");
}

/** @param {CommentProps & {point: TurningPoint}} props */
function OnTurningPoint({ point, views: [view], answers, detour, children }) {
  const [hidden, folded] = [answers.isHidden(point.move), answers.isFolded(point)];
  const name = nameOf(view, point.seat);
  const prompt = folded
    ? t("Try your own turning points first: this one could give them away.")
    : t("Can you find a better move?");
  const paragraphs = hidden
    ? [
        [whatItCost(point, name), null],
        [null, prompt],
      ]
    : [
        [whatWasPlayed(point, name), point.played_reason],
        [whatWasPossible(point), point.better_reason],
      ];
  useAnnounced(paragraphs.flat().filter(Boolean).join(" "));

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
  const tryOwn = {
    icon: "again",
    label: t("Try your own"),
    onClick: () => next && detour.tryAgain(next),
  };
  return html`
    <div class="comment notice">
      ${paragraphs.map(
        ([figures, reason]) => html`
          <p>
            <span class="coach-figures">${figures}</span>
            ${" "}
            <span class=${classes(hidden && "coach-prompt")}>${reason}</span>
          </p>
        `,
      )}
    </div>
    <div class="coach-buttons">
      <${CoachButton}
        ...${hidden ? { ...(folded ? tryOwn : tryAgain), kind: "primary" } : playOut("played")}
      />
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
