import { t } from "../lib/i18n.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";
import { useAction } from "./action.js";

/**
 * A form whose `onSubmit` calls the API. An error is shown beside the button.
 * @param {{label: string, onSubmit: () => Promise<unknown>, onCancel?: () => void,
 *   danger?: boolean, inline?: boolean, children: Children}} props
 */
export function Form({ label, onSubmit, onCancel, danger, inline, children }) {
  const [problem, setProblem] = useState("");
  const act = useAction(setProblem);
  const note = useRef(/** @type {HTMLElement | null} */ (null));
  // Below a field at the foot of the screen, nobody would see it.
  useEffect(() => note.current?.scrollIntoView({ block: "nearest" }), [problem]);
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    setProblem("");
    act(onSubmit);
  };
  return html`
    <form class=${inline ? "form inline" : "form"} onSubmit=${submit}>
      ${children}
      ${
        problem &&
        html`
          <p class="problem" role="alert" ref=${note}>${problem}</p>
        `
      }
      <div class="buttons">
        ${
          onCancel &&
          html`
            <button type="button" class="button" onClick=${onCancel}>${t("Cancel")}</button>
          `
        }
        <button class="button ${danger ? "danger" : "primary"}">${label}</button>
      </div>
    </form>
  `;
}
