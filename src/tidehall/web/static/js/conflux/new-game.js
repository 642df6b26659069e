import { useAction } from "../components/action.js";
import { html } from "../lib/ui.js";
import { startConflux } from "./starting.js";

/**
 * The original's Two New Players: it starts a game afresh.
 * @param {{setup: Parameters<typeof startConflux>[0], children: Children}} props
 */
export function NewGameButton({ setup, children, ...rest }) {
  const act = useAction();
  return html`
    <button type="button" onClick=${() => act(() => startConflux(setup))} ...${rest}>
      ${children}
    </button>
  `;
}
