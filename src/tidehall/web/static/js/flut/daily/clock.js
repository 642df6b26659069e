import { Warning } from "../../components/warning.js";
import { house, turns } from "../../lib/house.js";
import { date, t } from "../../lib/i18n.js";
import { runsOutSoon, timeOfDay, useNow, when } from "../../lib/time.js";
import { html } from "../../lib/ui.js";
import { gameOfTurn, nextTurnInWords } from "./next-turn.js";

export function Clock() {
  const now = new Date(useNow(1000));
  const urgent = turns
    .use()
    .filter((turn) => turn.due && turn.pace === "daily" && runsOutSoon(turn.deadline));
  const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return html`
    <div class="clock">
      <p>
        <strong>${timeOfDay(now)}</strong>
        <span class="hint">${date(now, { dateStyle: "full" })}</span>
      </p>
      <p>${nextTurnInWords()}</p>
      ${urgent.map(
        (turn) => html`
          <${Warning}>
            ${t("{table}: move by {when}, or you lose on time.", { table: gameOfTurn(turn), when: when(turn.deadline ?? "") })}
          <//>
        `,
      )}
      ${
        ownZone !== house.timezone &&
        html`
          <p class="hint">
            ${t("Times are in your own time zone. A new day begins at midnight in {zone}.", { zone: house.timezone })}
          </p>
        `
      }
    </div>
  `;
}
