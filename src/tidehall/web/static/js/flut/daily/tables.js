// All the tables at a glance, and the global wall.

import { Paged } from "../../components/paged.js";
import { NamesAtTable } from "../../game/seated-names.js";
import { Wall } from "../../game/wall.js";
import { alerts, turns } from "../../lib/house.js";
import { joinWithDots, t, tn } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { html } from "../../lib/ui.js";
import { tableName, twoDigits } from "../names.js";
import { Newspaper } from "../news.js";
import { Autoselect } from "./autoselect.js";
import { Clock } from "./clock.js";
import { ReferenceLinks } from "./menu.js";
import { TournamentGames } from "./tournament-games.js";

const POLL_MS = 10_000;

/** The original game's seven table states and one of ours: the word for each, and what it means. */
const states = () => ({
  turn: [t("turn"), t("you may fill now")],
  in: [t("in"), t("your turn is still to come")],
  joined: [t("joined"), t("waiting for more players")],
  end: [t("end"), t("you can fill no more")],
  out: [t("out"), t("under way; you may watch")],
  wait: [t("wait"), t("a seat is free")],
  kept: [t("kept"), t("waiting by invitation")],
  empty: [t("empty"), t("start a game here")],
});

/** @typedef {keyof ReturnType<typeof states>} State */

/** @param {Table} table @returns {State} */
const stateOf = ({ state, waiting }) => (state === "out" && waiting ? "kept" : state);

export default function Tables() {
  useTitle(t("Daily Flut!"));
  return html`
    <div class="page-heading">
      <h1>${t("Daily Flut!")}</h1>
      <div class="tools"><${ReferenceLinks} /></div>
    </div>
    <div class="tables-page">
      <div class="column">
        <${TournamentGames} />
        <section class="card">
          <div class="page-heading">
            <h2>${t("Tables")}</h2>
            <${Autoselect} />
          </div>
          <${Paged}
            version=${JSON.stringify([turns.use(), alerts.use()])}
            path="/tables"
            field="tables"
            size=${50}
            poll=${POLL_MS}
            empty=${null}
          >
            ${overview}
          <//>
        </section>
      </div>
      <div class="column">
        <section class="card">
          <h2>${t("Clock")}</h2>
          <${Clock} />
        </section>
        <${Newspaper} ledger="daily" size=${2} />
        <${Wall} title=${t("Global wall")} />
      </div>
    </div>
  `;
}

/** @param {Table[]} tables */
function overview(tables) {
  const words = states();
  /** @param {string} title @param {State[]} keys */
  const legend = (title, keys) => html`
    <div>
      <h3>${title}</h3>
      <ul>
        ${keys.map(
          (key) => html`
            <li>
              <span class="table-tile" data-state=${key}>${words[key][0]}</span>
              ${words[key][1]}
            </li>
          `,
        )}
      </ul>
    </div>
  `;
  /** @param {Table} table */
  const tile = (table) => html`
    <a
      class="table-tile"
      data-state=${stateOf(table)}
      href="/tables/${table.number}"
      aria-label="${tableName(table.number)}: ${table.invited ? t("a seat is kept for you") : words[stateOf(table)][1]}"
    >
      ${twoDigits(table.number)}
    </a>
  `;
  const free = tables.find((table) => table.state === "empty");
  return html`
    <div class="table-grid">${tables.map(tile)}</div>
    <ul class="entries">
      ${tables
        .filter((table) => table.state === "wait")
        .sort((a, b) => Number(b.invited) - Number(a.invited))
        .slice(0, 5)
        .map(waiting)}
      ${
        free &&
        html`
          <li>
            <span>${t("One filling a day, at as many tables as you like.")}</span>
            <a class="button small" href="/tables/${free.number}">${t("Open a table")}</a>
          </li>
        `
      }
    </ul>
    <div class="legend">
      ${legend(t("Your games"), ["turn", "in", "joined", "end"])}
      ${legend(t("Other games"), ["out", "wait", "kept", "empty"])}
    </div>
  `;
}

/** @param {Table} table */
function waiting(table) {
  const { number, players, kept_for, declined, invited, rated } = table;
  const open = players.filter((name, seat) => !name && (declined[seat] || !kept_for[seat]));
  const free = tn("{n} seat free", "{n} seats free", open.length);
  return html`
    <li key=${number}>
      <span>
        <strong>${rated ? tableName(number) : joinWithDots(tableName(number), t("Casual"))}</strong>
        <small class="hint"><${NamesAtTable} table=${table} /></small>
      </span>
      <a class="button small primary" href="/tables/${number}">
        ${invited ? t("Your seat is kept") : free}
      </a>
    </li>
  `;
}
