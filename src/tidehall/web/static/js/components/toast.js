import { signal } from "../lib/signal.js";
import { html } from "../lib/ui.js";

const SHOWN_MS = 6000;

const message = signal("");
let timer = 0;

/** Show a short message for a while. @param {string} text */
export function toast(text) {
  // An action that was cancelled fails with an empty message, which must not wipe out another.
  if (!text) return;
  message.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => message.set(""), SHOWN_MS);
}

/** Take a message away early, unless another has replaced it. @param {string} text */
export function withdrawToast(text) {
  if (message.get() === text) message.set("");
}

export function Toast() {
  const text = message.use();
  return html`
    <div class="toast" role="alert">
      ${
        text &&
        html`
          <p>${text}</p>
        `
      }
    </div>
  `;
}
