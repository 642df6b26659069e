// The home page's lists of other people's games: live games to join or watch, and daily tables.

import { Icon } from "../components/icons.js";
import { Paged } from "../components/paged.js";
import { Autoselect } from "../flut/daily/autoselect.js";
import { SeatedNames } from "../game/seated-names.js";
import { Terms } from "../game/terms.js";
import { house, turns } from "../lib/house.js";
import { joinWithDots, t, tn } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { optionsInWords, tournamentOf } from "./summary.js";

const POLL_MS = 4000;

/** The games that wait for a player. It renders nothing if there are none. */
export function Lobby() {
  /** @param {View[]} games */
  const card = (games) => html`
    <section class="card lobby">
      <h2>${t("Lobby")}</h2>
      ${list(games)}
    </section>
  `;
  return html`
    <${Paged} path="/lobby?status=waiting" field="games" size=${4} poll=${POLL_MS} empty=${null}>
      ${card}
    <//>
  `;
}

export function PublicGames() {
  const due = turns.use().filter((turn) => turn.due && turn.pace === "daily");
  const nobody = html`
    <p class="hint">
      ${t("No live game is on. Choose “Play online”, and everyone here sees you waiting in the lobby.")}
    </p>
  `;
  return html`
    <div class="scores">
      <section class="card">
        <h2>${t("Playing now")}</h2>
        <${Paged}
          path="/lobby?status=running"
          field="games"
          size=${4}
          poll=${POLL_MS}
          empty=${nobody}
        >
          ${list}
        <//>
      </section>
      <section class="card">
        <h2>${t("Daily Flut!")}</h2>
        <p>
          ${
            due.length
              ? dueInWords(due)
              : t(
                  "One filling a day at any of {count} tables, with rankings, a newspaper and the Hall of Flut.",
                  { count: house.tables },
                )
          }
        </p>
        <div class="buttons">
          ${
            due.length > 0 &&
            html`
              <${Autoselect} />
            `
          }
          <a class="button" href="/tables">
            <${Icon} name="tables" />
            ${t("To the tables")}
          </a>
        </div>
      </section>
    </div>
    ${
      !isSecureContext &&
      html`
        <p class="hint">
          ${t("This house speaks plain HTTP, over which browsers allow neither push notices nor installing on the home screen. Everything else works.")}
        </p>
      `
    }
  `;
}

/** @param {Turn[]} due */
const dueInWords = (due) =>
  due.every((turn) => turn.table)
    ? tn("It is your turn at {n} table.", "It is your turn at {n} tables.", due.length)
    : tn("It is your turn in {n} daily game.", "It is your turn in {n} daily games.", due.length);

/** @param {View[]} games */
const list = (games) => html`
  <ul class="entries">
    ${games.map(entry)}
  </ul>
`;

/** @param {View} view */
function entry(view) {
  const own = view.players.some((player) => player.yours);
  return html`
    <li key=${view.id}>
      <span>
        <strong>
          <${SeatedNames} id=${view.id} rated=${view.rated} players=${view.players} />
        </strong>
        <small class="hint">
          ${tournamentOf(view) ? joinWithDots(t("Tournament"), optionsInWords(view)) : optionsInWords(view)}
        </small>
      </span>
      ${
        view.joinable
          ? html`
              <a class="button small primary" href="/join/${view.id}">${t("Join")}</a>
            `
          : html`
              <a class="button small" href="/games/${view.id}">${own ? t("Resume") : t("Watch")}</a>
            `
      }
      <${Terms} of=${view} />
    </li>
  `;
}
