import { html, useRef } from "../lib/ui.js";
import { ShareButtons } from "./share.js";

/**
 * A text in a field, with Copy. A link that has an `invitation`, a sentence that says who invites
 * to what, can be shared too. Give none to a secret that should stay on this device.
 * @param {{label: string, text: string, invitation?: string}} props
 */
export function Copyable({ label, text, invitation }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const forSheet = invitation ? { text: invitation, url: text } : undefined;
  return html`
    <div class="form inline copyable">
      <label class="field">
        <span class="label">${label}</span>
        <input
          type="text"
          readonly
          value=${text}
          ref=${input}
          onFocus=${() => input.current?.select()}
        />
      </label>
      <${ShareButtons} key=${text} text=${text} shown=${input} forSheet=${forSheet} />
    </div>
  `;
}
