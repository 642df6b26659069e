// One's grade in practice, the way to the next, and choosing another.

import { useAction } from "../../components/action.js";
import { Choice } from "../../components/fields.js";
import { Icon } from "../../components/icons.js";
import { toast } from "../../components/toast.js";
import { useAnnounced } from "../../lib/announce.js";
import { joinWithDots, t, tn } from "../../lib/i18n.js";
import { classes, html, range, useRef, useState } from "../../lib/ui.js";
import { GRADES } from "./heading.js";

/**
 * @param {{progress: Api["PracticeProgress"], gradeBefore: number,
 *   choose: (grade: number) => Promise<void>, takeMissedWin?: () => Promise<void>}} props
 *   `gradeBefore` is from before this problem. `takeMissedWin` is absent while one is being tried.
 */
export function Progress({ progress, gradeBefore, choose, takeMissedWin }) {
  const act = useAction();
  const { grade, solved, tried, run, to_next_grade: toNext, missed_wins: missed } = progress;
  const [chosen, change] = useChoosing(choose);
  const news = changeInWords(gradeBefore, grade);
  useAnnounced(news);
  const inARow = Math.max(0, run);
  const facts = [
    tried ? t("{solved} of {tried} solved", { solved, tried }) : "",
    missed ? tn("{n} missed win is waiting", "{n} missed wins are waiting", missed) : "",
  ].filter(Boolean);
  return html`
    <section class="practice-progress card" aria-label=${t("Your progress")}>
      <${Choice}
        legend=${t("Your level")}
        value=${chosen ?? grade}
        options=${range(GRADES).map((n) => ({ value: n + 1, label: String(n + 1) }))}
        onChange=${change}
      />
      <p class="practice-run">
        ${
          Boolean(toNext) &&
          html`
            <span aria-hidden="true">
              ${range(inARow + (toNext ?? 0)).map(
                (n) => html`
                  <i class=${classes(n < inARow && "done")}><${Icon} name="check" /></i>
                `,
              )}
            </span>
          `
        }
        ${news || wayUp(grade, toNext, inARow)}
      </p>
      <p class="hint" hidden=${!facts.length}>${joinWithDots(...facts)}</p>
      ${
        missed > 0 &&
        takeMissedWin &&
        html`
          <button class="button" onClick=${() => act(takeMissedWin)}>
            <${Icon} name="undo" />
            ${t("Try a win that you missed")}
          </button>
        `
      }
    </section>
  `;
}

/** @param {number} grade @param {number | null} toNext @param {number} inARow */
function wayUp(grade, toNext, inARow) {
  if (!toNext) return t("You are at the top level.");
  const next = grade + 1;
  return inARow
    ? tn("Solve {n} more for level {next}.", "Solve {n} more in a row for level {next}.", toNext, {
        next,
      })
    : t("Solve {count} in a row for level {next}.", { count: toNext, next });
}

/** @param {number} before @param {number} grade */
function changeInWords(before, grade) {
  if (grade > before) return t("Up to level {grade}!", { grade });
  return grade < before ? t("The next ones are easier: level {grade}.", { grade }) : "";
}

/**
 * The arrow keys choose every grade on their way. So the requests go one by one, and end with the last.
 * @param {(grade: number) => Promise<void>} choose @returns {[number | null, (grade: number) => void]}
 */
function useChoosing(choose) {
  const [chosen, setChosen] = useState(/** @type {number | null} */ (null));
  const wanted = useRef(0);
  /** @param {number} grade */
  async function change(grade) {
    const underWay = wanted.current;
    wanted.current = grade;
    setChosen(grade);
    if (underWay) return;
    try {
      for (let sent = 0; sent !== wanted.current; await choose(sent)) sent = wanted.current;
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
    wanted.current = 0;
    setChosen(null);
  }
  return [chosen, change];
}
