import { html, useId } from "../lib/ui.js";

/**
 * It has no state of its own, and so moves only once `on` has changed.
 * @param {{label: string, hint?: string, on: boolean,
 *   onChange: (on: boolean, event: MouseEvent) => void}} props
 */
export function Switch({ label, hint, on, onChange }) {
  const hintId = useId();
  return html`
    <div class="switch">
      <button
        role="switch"
        aria-checked=${on}
        aria-describedby=${hint && hintId}
        onClick=${(/** @type {MouseEvent} */ event) => onChange(!on, event)}
      >
        ${label}
      </button>
      ${
        hint &&
        html`
          <p class="hint" id=${hintId}>${hint}</p>
        `
      }
    </div>
  `;
}
