// The original's menu: previous and next table, Autoselect, Clock, Points and the rest.

import { tableName } from "../game/players.js";
import { house, refreshTurns, turns } from "../house.js";
import { date, t } from "../i18n.js";
import { Dialog, Opener } from "../parts/dialog.js";
import { Icon } from "../parts/icons.js";
import { toast } from "../parts/toast.js";
import { navigate } from "../router.js";
import { runsOutSoon, timeOfDay, useNow, when } from "../time.js";
import { classes, html } from "../ui.js";

/** Goes to the next game in which a turn is due. @param {{from?: string}} props */
export function Autoselect({ from }) {
  const elsewhere = () => turns.get().filter((turn) => turn.due && turn.game_id !== from);
  turns.use();
  const go = async () => {
    await refreshTurns();
    const all = turns.get().filter((turn) => turn.due);
    const after = all[all.findIndex((turn) => turn.game_id === from) + 1] ?? elsewhere()[0];
    if (after) navigate(`/games/${after.game_id}`);
    else toast(all.length ? t("This is the only game in which you are due.") : nextTurnInWords());
  };
  const count = elsewhere().length;
  return html`
    <button
      class=${classes("button", count > 0 && "primary")}
      onClick=${go}
      title=${t("Go to my next due game")}
    >
      ${t("Autoselect")}${
        count > 0 &&
        html`
          <span class="count">${count}</span>
        `
      }
    </button>
  `;
}

function nextTurnInWords() {
  const [next] = turns.get();
  if (!next) return t("You have no turn coming.");
  const game = next.table ? tableName(next.table) : t("Live game");
  return next.due
    ? t("Your turn is now: {game}.", { game })
    : t("Your next turn is {when}: {game}.", { game, when: when(next.at) });
}

export function Clock() {
  const now = new Date(useNow(1000));
  const urgent = turns.use().filter((turn) => turn.due && turn.table && runsOutSoon(turn.deadline));
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return html`
    <div class="clock">
      <p>
        <strong>${timeOfDay(now)}</strong>
        <span class="hint">${date(now, { dateStyle: "full" })}</span>
      </p>
      <p>${nextTurnInWords()}</p>
      ${urgent.map(
        ({ table, deadline }) => html`
          <p class="warning">
            <${Icon} name="warning" />
            ${t("{table}: fill before {when}, or you resign.", { table: tableName(table ?? 0), when: when(deadline ?? "") })}
          </p>
        `,
      )}
      ${
        own !== house.timezone &&
        html`
          <p class="hint">
            ${t("Times are in your own zone. The house counts its days in {zone}.", { zone: house.timezone })}
          </p>
        `
      }
    </div>
  `;
}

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

/** @param {{title: string, icon: import("../parts/icons.js").IconName, children: Children}} props */
function Popup({ title, icon, children }) {
  /** @param {() => void} close */
  const dialog = (close) => html`
    <${Dialog} title=${title} onClose=${close}><div class="form">${children}</div><//>
  `;
  return html`
    <${Opener} class="button quiet" dialog=${dialog}>
      <${Icon} name=${icon} />
      <span>${title}</span>
    <//>
  `;
}

/** @param {{clock?: boolean}} props */
export const Reference = ({ clock }) => html`
  ${
    clock &&
    html`
      <${Popup} title=${t("Clock")} icon="clock"><${Clock} /><//>
    `
  }
  <${Popup} title=${t("Points")} icon="plus"><${Points} /><//>
  <a class="button quiet" href="/rules/flut">
    <${Icon} name="book" />
    <span>${t("Instructions")}</span>
  </a>
  <a class="button quiet" href="/scores/flut/daily">
    <${Icon} name="crown" />
    <span>${t("Rankings, News, Hall")}</span>
  </a>
`;

/** @param {{number: number, gameId?: string}} props */
export function TableBar({ number, gameId }) {
  const last = Math.max(house.tables, number);
  /** @param {number} to @param {"back" | "forward"} icon @param {string} label */
  const step = (to, icon, label) => html`
    <a class="icon-button" href="/tables/${to}" aria-label=${label} title=${label}>
      <${Icon} name=${icon} />
    </a>
  `;
  return html`
    <nav class="table-bar" aria-label=${t("Tables")}>
      <div class="table-steps">
        ${step(number > 1 ? number - 1 : last, "back", t("Previous table"))}
        <a class="button quiet" href="/tables" title=${t("All tables")}>
          <${Icon} name="tables" />
          ${tableName(number)}
        </a>
        ${step(number < last ? number + 1 : 1, "forward", t("Next table"))}
      </div>
      <div class="tools"><${Reference} clock /></div>
      <${Autoselect} from=${gameId} />
    </nav>
  `;
}
