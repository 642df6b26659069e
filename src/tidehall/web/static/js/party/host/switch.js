import { html, useId } from "../../lib/ui.js";

/**
 * It shows what the party says, and so moves only once the house has agreed.
 * @param {{label: string, hint: string, on: boolean, onChange: (on: boolean) => void}} props
 */
export function Switch({ label, hint, on, onChange }) {
  const hintId = useId();
  return html`
    <div class="host-switch">
      <button
        role="switch"
        aria-checked=${on}
        aria-describedby=${hintId}
        onClick=${() => onChange(!on)}
      >
        ${label}
      </button>
      <p class="hint" id=${hintId}>${hint}</p>
    </div>
  `;
}
