import { useFetched } from "../lib/fetching.js";
import { house } from "../lib/house.js";
import { t, tn } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** What someone should know before sitting down at a daily table. @param {{view: FlutView}} props */
export function DailyPace({ view: { width, height, direction, borders, players } }) {
  const board = `width=${width}&height=${height}&direction=${direction}&borders=${borders}`;
  const days = useFetched(`/tables/estimate?${board}&seats=${players.length}`).data?.days;
  return html`
    <p class="notice">
      <strong>${t("One move a day.")}</strong>
      ${" "}${days > 0 && tn("Such a game takes about {n} day.", "Such a game takes about {n} days.", days)}${" "}
      ${t("After {days} days without a move you resign.", { days: house.absence_days })}
    </p>
  `;
}
