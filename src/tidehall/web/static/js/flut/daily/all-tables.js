// Every table by its number and state, as the original game shows them.

import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { tableName, twoDigits } from "../names.js";
import { Shortened } from "./shortened.js";

/** @typedef {Api["DailyOverview"]["states"][number]} State */

/** The original game's seven table states and one of ours: the word for each, and what it means. */
const stateWords = () => ({
  turn: [t("turn"), t("it is your turn")],
  in: [t("in"), t("your turn is still to come")],
  joined: [t("joined"), t("waiting for more players")],
  end: [t("end"), t("you have no move left")],
  out: [t("out"), t("under way; you may watch")],
  wait: [t("wait"), t("a seat is free")],
  kept: [t("reserved"), t("waiting by invitation")],
  empty: [t("empty"), t("start a game here")],
});

/** @param {{states: State[]}} props */
export function AllTables({ states }) {
  const words = stateWords();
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
  /** @param {State} state @param {number} index */
  const tile = (state, index) => html`
    <a
      class="table-tile"
      data-state=${state}
      href="/tables/${index + 1}"
      aria-label="${tableName(index + 1)}: ${words[state][1]}"
    >
      ${twoDigits(index + 1)}
    </a>
  `;
  /** @param {State[]} shown */
  const grid = (shown) => html`
    <div class="table-grid">${shown.map(tile)}</div>
  `;
  return html`
    <section class="card">
      <h2>${t("All tables")}</h2>
      <${Shortened} items=${states} first=${50}>${grid}<//>
      <div class="legend">
        ${legend(t("Your games"), ["turn", "in", "joined", "end"])}
        ${legend(t("Other games"), ["out", "wait", "kept", "empty"])}
      </div>
    </section>
  `;
}
