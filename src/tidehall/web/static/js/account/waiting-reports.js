import { me } from "../lib/house.js";
import { tn } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** For an owner, the number of reports that wait. Nothing if there are none. */
export function WaitingReports() {
  const reports = me.use()?.reports;
  if (!reports) return null;
  return html`
    <span class="waiting-reports">
      <span aria-hidden="true">${reports}</span>
      <span class="visually-hidden">
        ${tn("{n} reported message", "{n} reported messages", reports)}
      </span>
    </span>
  `;
}
