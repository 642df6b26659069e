// The ways into a daily game: a table that wants players, or a new one.

import { Icon } from "../../components/icons.js";
import { seatedNames } from "../../game/players.js";
import { joinWithDots, t, tn } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { boardName, tableName } from "../names.js";
import { Shortened } from "./shortened.js";

/**
 * While it `leads`, New game is the page's main button.
 * @param {{joinable: FlutView[], free: number, leads: boolean}} props
 */
export function OpenTables({ joinable, free, leads }) {
  /** @param {FlutView[]} shown */
  const list = (shown) => html`
    <ul class="entries">
      ${shown.map(row)}
    </ul>
  `;
  const note = noteOn(joinable.length > 0, free > 0);
  return html`
    <section class="card open-tables">
      <div class="page-heading">
        <h2>${t("Players wanted")}</h2>
        ${
          free > 0 &&
          html`
            <a class=${classes("button", leads && "primary")} href="/tables/new">
              <${Icon} name="plus" />
              ${t("New game")}
            </a>
          `
        }
      </div>
      <p class=${free ? "hint" : "notice"} hidden=${!note}>${note}</p>
      <${Shortened} items=${joinable} first=${4}>${list}<//>
    </section>
  `;
}

/** @param {boolean} canJoin @param {boolean} canStart */
function noteOn(canJoin, canStart) {
  if (canStart)
    return canJoin ? "" : t("No table has a free seat. Start a game, and others can join.");
  return canJoin
    ? t("Every table is taken, so you cannot start a new game. You can still join one.")
    : t("Every table is taken. You can start a new game as soon as one of them ends.");
}

/** A line may break between facts, but not within one. @param {string} fact */
const unbroken = (fact) => fact.replace(/(?<!·) /g, "\u00a0");

/** @param {FlutView} view */
function row(view) {
  const { id, players, invited, rated } = view;
  const open = players.filter(({ name, kept_for, declined }) => !name && (declined || !kept_for));
  const facts = [
    tableName(view.table ?? 0),
    boardName(view),
    ...(players.length > 2 ? [tn("{n} player", "{n} players", players.length)] : []),
    ...(rated ? [] : [t("Casual")]),
    invited ? t("a seat is reserved for you") : tn("{n} seat free", "{n} seats free", open.length),
  ];
  return html`
    <li key=${id}>
      <span id="open-${id}">
        <a href="/games/${id}">${seatedNames(view)}</a>
        <small class="hint">${joinWithDots(...facts.map(unbroken))}</small>
      </span>
      <a class="button" href="/join/${id}" aria-describedby="open-${id}">
        ${invited ? t("Accept") : t("Join")}
      </a>
    </li>
  `;
}
