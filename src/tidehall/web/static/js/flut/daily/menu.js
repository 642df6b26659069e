// The menu of the original door game: previous and next table, Clock, Points and the rest.

import { Dialog, DialogButton } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { house } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { tableName } from "../names.js";
import { Clock } from "./clock.js";
import { NextTurnButton } from "./next-turn.js";

const Points = () => html`
  <ul class="entries">
    <li>
      <span>${t("Each full bucket")}</span>
      <strong>1</strong>
    </li>
    <li>
      <span>${t("The winner gains")}</span>
      <strong class="gain">${t("width × height × players ÷ 6")}</strong>
    </li>
    <li>
      <span>${t("Last place pays")}</span>
      <strong class="loss">${t("width × height ÷ 6")}</strong>
    </li>
  </ul>
  <p class="hint">
    ${t("Points are credited when a game ends. At 1,000 you enter the Hall of Flut, and all scores start again.")}
  </p>
`;

/** @param {{title: string, icon: import("../../components/icons.js").IconName, children: Children}} props */
function Popup({ title, icon, children }) {
  /** @param {() => void} close */
  const dialog = (close) => html`
    <${Dialog} title=${title} onClose=${close}><div class="form">${children}</div><//>
  `;
  return html`
    <${DialogButton} class="button quiet" dialog=${dialog}>
      <${Icon} name=${icon} />
      <span>${title}</span>
    <//>
  `;
}

export const ReferenceLinks = () => html`
  <${Popup} title=${t("Clock")} icon="clock"><${Clock} /><//>
  <${Popup} title=${t("Points")} icon="plus"><${Points} /><//>
  <a class="button quiet" href="/rules/flut">
    <${Icon} name="book" />
    <span>${t("Rules")}</span>
  </a>
  <a class="button quiet" href="/scores/flut/daily">
    <${Icon} name="crown" />
    <span>${t("Scores")}</span>
  </a>
`;

/** A tournament's game has no number. @param {{number: number | null, gameId?: string}} props */
export const TableBar = ({ number, gameId }) => html`
  <nav class="table-bar" aria-label=${t("Tables")}>
    <div class="table-steps">${number ? steps(number) : toAllTables(t("Daily Flut!"))}</div>
    <div class="tools"><${ReferenceLinks} /></div>
    <${NextTurnButton} from=${gameId} />
  </nav>
`;

/** @param {string} label */
const toAllTables = (label) => html`
  <a class="button quiet" href="/tables" title=${t("All tables")}>
    <${Icon} name="tables" />
    ${label}
  </a>
`;

/** @param {number} number */
function steps(number) {
  const last = Math.max(house.tables, number);
  /** @param {number} to @param {"back" | "forward"} icon @param {string} label */
  const step = (to, icon, label) => html`
    <a class="icon-button" href="/tables/${to}" aria-label=${label} title=${label}>
      <${Icon} name=${icon} />
    </a>
  `;
  return html`
    ${step(number > 1 ? number - 1 : last, "back", t("Previous table"))}
    ${toAllTables(tableName(number))}
    ${step(number < last ? number + 1 : 1, "forward", t("Next table"))}
  `;
}
