import { useDailyLength } from "../flut/daily-length.js";
import { house } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** What someone should know before sitting down at a daily table. @param {{view: FlutView}} props */
export function DailyPace({ view }) {
  const length = useDailyLength(view, view.players.length);
  return html`
    <p class="notice">
      ${length}${" "}
      ${t("After {days} days without a move you lose on time.", { days: house.absence_days })}
    </p>
  `;
}
