// Over a puzzle that is still unfinished when its day has ended.

import { useAnnounced } from "../lib/announce.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

export function NewDay() {
  const news = t("New puzzles are here.");
  const comfort = t("You can still finish this one.");
  useAnnounced(`${news} ${comfort}`);
  return html`
    <p class="today-new-day notice">
      <a href="/today">${news}</a>
      ${` ${comfort}`}
    </p>
  `;
}
