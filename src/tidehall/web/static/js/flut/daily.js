// What a daily game adds to the screen: when turns fall due, and confirming the day's move.

import { actingSeat, ownSeats } from "../game/players.js";
import { number, t } from "../i18n.js";
import { Icon } from "../parts/icons.js";
import { DAY_MS, runsOutSoon, timeOfDay, useNow, when } from "../time.js";
import { html, useLayoutEffect, useRef } from "../ui.js";
import { floodInWords } from "./words.js";

/** The original's Last and Next: days since a filling, and the time of the next turn. */
export function LastAndNext(/** @type {{view: FlutView, seat: number}} */ { view, seat }) {
  const { last_filling, next_turn, fillings, out, resigned } = view.standings[seat];
  const since = Math.max(0, useNow(60_000) - Date.parse(last_filling ?? "")) / DAY_MS;
  const done = view.over || out || resigned || !next_turn;
  const due = fillings > 1 ? t("Now ×2") : t("Now");
  return html`
    <td class="timing">
      ${last_filling ? number(since, { minimumFractionDigits: 2, maximumFractionDigits: 2 }) : "–"}
    </td>
    <td class="timing">
      ${
        done
          ? "–"
          : fillings
            ? html`
                <strong>${due}</strong>
              `
            : timeOfDay(next_turn)
      }
    </td>
  `;
}

/** The double filling, and the warning before a player runs out of days. */
export function DailyNotes(/** @type {{view: FlutView}} */ { view }) {
  const now = useNow(60_000);
  const seat = actingSeat(view) ?? ownSeats(view)[0];
  if (seat === undefined || view.over) return null;
  const { fillings, next_turn } = view.standings[seat];
  const deadline = view.deadlines[seat];
  const spare = fillings === 1 && next_turn && Date.parse(next_turn) > now + 60_000;
  return html`
    ${
      fillings === 2 &&
      html`
        <p class="notice">
          <strong>${t("Two fillings this turn, after three days away.")}</strong>
        </p>
      `
    }
    ${
      spare &&
      html`
        <p class="notice">
          <strong>
            ${t("Your second filling is left. It lapses {when}.", { when: when(next_turn) })}
          </strong>
        </p>
      `
    }
    ${
      deadline &&
      fillings > 0 &&
      runsOutSoon(deadline) &&
      html`
        <p class="warning">
          <${Icon} name="warning" />
          ${t("Fill a bucket before {when}, or you resign.", { when: when(deadline) })}
        </p>
      `
    }
  `;
}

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
          ${double ? t("The first of your two fillings.") : t("This is your move for today.")}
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
