// What a daily game adds to the screen: when turns are due, and the warnings about them.

import { Warning } from "../components/warning.js";
import { actingSeat, ownSeats } from "../game/players.js";
import { t, tn } from "../lib/i18n.js";
import { DAY_MS, runsOutSoon, timeOfDay, useNow, when } from "../lib/time.js";
import { html } from "../lib/ui.js";

/** When a player's next turn begins. One who has let a turn lie is told from one who has not. */
export function NextTurn(/** @type {{view: FlutView, seat: number}} */ { view, seat }) {
  const { last_filling, next_turn, fillings, out, resigned } = view.standings[seat];
  const days = Math.floor((useNow(60_000) - Date.parse(last_filling ?? "")) / DAY_MS);
  const done = view.over || out || resigned || !next_turn;
  const due = html`
    <strong>${fillings > 1 ? t("Now ×2") : t("Now")}</strong>
    <small>${days > 1 && tn("away {n} day", "away {n} days", days)}</small>
  `;
  return html`
    <td class="timing" title=${last_filling && t("Last move {when}", { when: when(last_filling) })}>
      ${done ? "–" : fillings ? due : timeOfDay(next_turn)}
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
  const secondFillingLeft = fillings === 1 && next_turn && Date.parse(next_turn) > now + 60_000;
  return html`
    ${
      fillings === 2 &&
      html`
        <p class="notice">
          <strong>${t("Two moves this turn, after three days away.")}</strong>
        </p>
      `
    }
    ${
      secondFillingLeft &&
      html`
        <p class="notice">
          <strong>
            ${t("Your second move is left. It expires {when}.", { when: when(next_turn) })}
          </strong>
        </p>
      `
    }
    ${
      deadline &&
      fillings > 0 &&
      runsOutSoon(deadline) &&
      html`
        <${Warning}>${t("Move by {when}, or you lose on time.", { when: when(deadline) })}<//>
      `
    }
  `;
}
