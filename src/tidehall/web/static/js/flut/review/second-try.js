// The panel while a turning point is tried again. It names the better move only once one is found.

import { nameOf } from "../../game/players.js";
import { useAnnounced } from "../../lib/announce.js";
import { t } from "../../lib/i18n.js";
import { classes, html, useEffect, useRef } from "../../lib/ui.js";
import { CoachButton } from "./coach-button.js";
import { isAccepted } from "./detour.js";
import { percent } from "./verdicts.js";

/** @typedef {import("./detour.js").Attempt} Attempt */

/** @param {Attempt} attempt */
function headingOf({ point, view, bucket, judged }) {
  const { played, better } = point;
  if (!bucket)
    return t("Find a better move than {played} for {name}.", {
      played,
      name: nameOf(view, point.seat),
    });
  if (!judged) return t("The coach is looking at {bucket}…", { bucket });
  return {
    best: t("Yes! {bucket} is the coach’s move too.", { bucket }),
    good: t("Yes! {bucket} is about as good as the coach’s {better}.", { bucket, better }),
    worse: t("The coach would not fill {bucket}.", { bucket }),
    played: t("{bucket} is the move that was played.", { bucket }),
  }[judged.verdict];
}

/** @param {Attempt} attempt */
function chanceOf(attempt) {
  const { point, judged } = attempt;
  // Where the result is proven, the reason names it.
  if (!judged || (point.result_better && judged.reason)) return "";
  const [chance, bad, good] = [judged.chance, point.chance_played, point.chance_better].map(
    percent,
  );
  return isAccepted(attempt)
    ? t("Chance of winning: {chance} instead of {bad}.", { chance, bad })
    : t("Chance of winning: {chance}, where {good} is possible.", { chance, good });
}

/**
 * @param {{attempt: Attempt, answers: import("./answers.js").Answers,
 *   detour: import("./detour.js").Detour, children: Children}} props
 */
export function SecondTry({ attempt, answers, detour, children }) {
  const { point, judged } = attempt;
  const found = isAccepted(attempt);
  const next = answers.after(point);
  const [heading, chance] = [headingOf(attempt), chanceOf(attempt)];
  useAnnounced([heading, judged?.reason, chance].filter(Boolean).join(" "));
  const buttons = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (judged) buttons.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [judged]);

  const showAnswer = () => {
    answers.reveal(point);
    detour.leave();
  };
  const goOn = next && {
    icon: "forward",
    label: t("Next turning point"),
    onClick: () => detour.tryAgain(next),
  };
  const back = { icon: "undo", label: t("Back to the review"), onClick: detour.leave };
  const another = { icon: "again", label: t("Try another move"), onClick: detour.tryAnother };
  const answer = { icon: "bulb", label: t("Show the answer"), onClick: showAnswer };
  const playOut = {
    icon: "play",
    label: t("Play it out"),
    onClick: (/** @type {Event} */ event) =>
      detour.playOutTry(/** @type {HTMLElement} */ (event.currentTarget)),
  };
  const lead = found ? (goOn ?? back) : another;
  const main = judged ? [{ ...lead, kind: "primary" }, playOut] : [answer, goOn];
  const more = judged && !found ? [answer, goOn] : [];
  /** @param {{label: string, kind?: string} | undefined} props */
  const button = (props) =>
    props &&
    html`
      <${CoachButton} key=${props.label} ...${props} />
    `;
  return html`
    <div class=${classes("comment", found && "found", judged && !found && "notice")}>
      <p><strong>${heading}</strong></p>
      <p>
        ${attempt.bucket ? judged?.reason : t("Any move that is about as good as the coach’s counts.")}
      </p>
      <p class="coach-figures">${chance}</p>
    </div>
    <div class="coach-buttons" ref=${buttons}>${main.map(button)}</div>
    <div class="coach-more">
      ${more.map((each) => button(each && { ...each, kind: "quiet" }))}${!more.length && children}
    </div>
  `;
}
