// What a daily game adds to the screen: when turns are due, and the warnings about them.

import { Icon } from "../components/icons.js";
import { actingSeat, ownSeats } from "../game/players.js";
import { number, t } from "../lib/i18n.js";
import { DAY_MS, runsOutSoon, timeOfDay, useNow, when } from "../lib/time.js";
import { html } from "../lib/ui.js";

/** The columns Last and Next: days since a filling, and the time of the next turn. */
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
        <p class="warning">
          <${Icon} name="warning" />
          ${t("Move by {when}, or you lose on time.", { when: when(deadline) })}
        </p>
      `
    }
  `;
}
