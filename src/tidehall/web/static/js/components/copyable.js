import { t } from "../lib/i18n.js";
import { html, useRef } from "../lib/ui.js";
import { toast } from "./toast.js";

/** @param {{label: string, text: string}} props */
export function Copyable({ label, text }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const copy = () => {
    input.current?.select();
    // The newer clipboard API is missing over plain HTTP, which a house on a LAN uses.
    toast(document.execCommand("copy") ? t("Copied.") : t("It is selected: copy it from there."));
  };
  return html`
    <div class="form inline">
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
      <button type="button" class="button primary" onClick=${copy}>${t("Copy")}</button>
    </div>
  `;
}
