// A daily move is confirmed before it is sent, because there is only one a day.

import { actingSeat } from "../game/players.js";
import { t } from "../lib/i18n.js";
import { html, useLayoutEffect, useRef } from "../lib/ui.js";
import { floodInWords } from "./words.js";

/** @param {{view: FlutView, bucket: string, onConfirm: () => void, onCancel: () => void}} props */
export function Confirmation({ view, bucket, onConfirm, onCancel }) {
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => button.current?.focus(), [bucket]);
  const double = view.standings[actingSeat(view) ?? 0].fillings === 2;
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.repeat) event.preventDefault();
    if (event.key === "Escape") onCancel();
  };
  return html`
    <div class="confirmation card" role="group" aria-labelledby="question" onKeyDown=${onKey}>
      <p id="question">
        <strong>
          ${double ? t("The first of your two moves.") : t("This is your move for today.")}
        </strong>
        <span>${floodInWords(view, bucket)}</span>
      </p>
      <div class="buttons">
        <button class="button" onClick=${onCancel}>${t("Cancel")}</button>
        <button class="button primary" ref=${button} onClick=${onConfirm}>
          ${t("Fill {bucket}", { bucket })}
        </button>
      </div>
    </div>
  `;
}
