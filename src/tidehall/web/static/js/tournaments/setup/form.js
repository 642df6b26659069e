// The form for a new tournament, and for changing one that is open.

import { useAction } from "../../components/action.js";
import { Icon } from "../../components/icons.js";
import { Fetched } from "../../components/states.js";
import { EmptyBoard } from "../../flut/board-fields.js";
import { useFetched } from "../../lib/fetching.js";
import { t } from "../../lib/i18n.js";
import { html, useEffect, useRef, useState } from "../../lib/ui.js";
import { changed, planPath, usualName } from "./draft.js";
import { MoreOptions } from "./more-options.js";
import { Questions } from "./questions.js";
import { basisInWords, Suggestion } from "./suggestion.js";

// A slider that is dragged asks only where it rests.
const SETTLE_MS = 80;

/** @typedef {import("./draft.js").Draft} Draft */

/**
 * The children follow the questions. `onSubmit` leads to another page.
 * @param {{draft: Draft, onChange: (draft: Draft) => void, label: string,
 *   onSubmit: () => Promise<unknown>, unfolded?: boolean, children?: Children}} props
 */
export function TournamentForm({ draft, onChange, label, onSubmit, unfolded, children }) {
  const { plan, fetched } = usePlan(draft);
  const [problem, setProblem] = useState("");
  const act = useAction(setProblem);
  const leaving = useRef(false);

  /** @param {Partial<Draft>} changes */
  function change(changes) {
    setProblem("");
    onChange(changed(draft, changes));
  }
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    // This page stays until the next has loaded.
    if (leaving.current) return;
    setProblem("");
    act(async () => {
      await onSubmit();
      leaving.current = true;
    });
  }
  const suggestion =
    plan && !fetched.error
      ? html`
          <${Suggestion} plan=${plan} />
        `
      : html`
          <${Fetched} from=${fetched}>${() => null}<//>
        `;
  return html`
    <form class="tournament-form" onSubmit=${submit} onInvalidCapture=${unfoldAround}>
      <div class="card form">
        <${Questions}
          draft=${draft}
          change=${change}
          usualName=${plan ? usualName(draft, plan) : ""}
        />
        ${children}
        <details class="tournament-options" open=${unfolded}>
          <summary>
            ${t("Format, board and more")}
            <${Icon} name="forward" />
          </summary>
          <div class="form">
            ${
              plan &&
              html`
                <${MoreOptions} draft=${draft} plan=${plan} change=${change} />
              `
            }
          </div>
        </details>
        <p class="hint basis-below">${plan && basisInWords(plan)}</p>
      </div>
      <div class="card suggestion">
        ${
          plan?.board &&
          html`
            <${EmptyBoard} options=${plan.board} />
          `
        }
        <div class="suggestion-words" aria-live="polite" aria-atomic="true">${suggestion}</div>
        <p class="hint basis-beside">${plan && basisInWords(plan)}</p>
        ${
          problem &&
          html`
            <p class="problem" role="alert">${problem}</p>
          `
        }
        <button class="button primary">${label}</button>
      </div>
    </form>
  `;
}

/** The last plan stays until the next has come. @param {Draft} draft */
function usePlan(draft) {
  const wanted = planPath(draft);
  const [path, setPath] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setPath(wanted), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const fetched = useFetched(path);
  const last = useRef(/** @type {import("./draft.js").Plan | undefined} */ (undefined));
  last.current = fetched.data ?? last.current;
  return { plan: last.current, fetched };
}

/** A browser cannot point to a wrong field that is folded away. @param {{target: Element}} event */
function unfoldAround({ target }) {
  target.closest("details")?.setAttribute("open", "");
}
