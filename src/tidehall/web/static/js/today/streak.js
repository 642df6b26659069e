// The streak, the best one, and the last seven days.

import { Icon } from "../components/icons.js";
import { number, t } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { writtenDay } from "./day.js";

/** @param {{today: Api["Today"], week: Api["DayOfTheWeek"][]}} props */
export const Streak = ({ today, week }) => html`
  <div class="today-streak">
    <dl>
      <div class=${classes(today.streak > 0 && "alight")}>
        <dt>${today.streak === 1 ? t("Day so far") : t("Days in a row")}</dt>
        <dd>
          <${Icon} name="flame" />
          ${number(today.streak)}
        </dd>
      </div>
      <div hidden=${today.best_streak < 2}>
        <dt>${t("Best streak")}</dt>
        <dd>${number(today.best_streak)}</dd>
      </div>
    </dl>
    <ol aria-label=${t("The last seven days")}>
      ${week.map(
        (day) => html`
          <${Day} key=${day.date} ...${day} open=${day.date === today.date} />
        `,
      )}
    </ol>
  </div>
`;

/** @param {{date: string, finished: boolean, open: boolean}} props */
function Day({ date, finished, open }) {
  const day = writtenDay(date, { weekday: "long" });
  const unplayed = open ? t("{day}: not played yet", { day }) : t("{day}: not played", { day });
  return html`
    <li class=${classes(finished && "played")} aria-current=${open ? "date" : null}>
      <i><${Icon} name="check" /></i>
      <span aria-hidden="true">${writtenDay(date, { weekday: "short" })}</span>
      <span class="visually-hidden">${finished ? t("{day}: played", { day }) : unplayed}</span>
    </li>
  `;
}
