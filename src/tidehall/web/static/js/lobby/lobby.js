// The home page's lists of other people's live games, to join or watch. An empty one is left out.

import { Paged } from "../components/paged.js";
import { SeatedNames } from "../game/seated-names.js";
import { Terms } from "../game/terms.js";
import { house } from "../lib/house.js";
import { joinWithDots, t } from "../lib/i18n.js";
import { html, useEffect } from "../lib/ui.js";
import { optionsInWords, tournamentOf } from "./summary.js";

const POLL_MS = 4000;

/** @param {{onSought: (games: View[]) => void}} props It is told the games that people wait in. */
export const Lobby = ({ onSought }) =>
  paged(
    "waiting",
    (games) => html`
      <${Waiting} games=${games} onSought=${onSought} />
    `,
  );

export const PlayingNow = () => paged("running", (games) => card(t("Playing now"), games));

/** The visitor's own games have their place above. @param {string} status @param {(games: View[]) => Children} show */
const paged = (status, show) =>
  house.public &&
  html`
    <${Paged} path="/lobby?status=${status}" field="games" size=${4} poll=${POLL_MS} empty=${null}>
      ${(/** @type {View[]} */ games) =>
        show(games.filter(({ players }) => !players.some(({ yours }) => yours)))}
    <//>
  `;

/** @param {{games: View[], onSought: (games: View[]) => void}} props */
function Waiting({ games, onSought }) {
  // Play online pairs nobody with a program.
  const sought = games.filter(({ players }) => !players.some(({ bot }) => bot));
  useEffect(() => {
    onSought(sought);
    return () => onSought([]);
  }, [sought.map(({ id, revision }) => `${id} ${revision}`).join()]);
  return card(t("Lobby"), games);
}

/** @param {string} title @param {View[]} games */
const card = (title, games) =>
  games.length > 0 &&
  html`
    <section class="card lobby">
      <h2>${title}</h2>
      <ul class="entries">
        ${games.map(entry)}
      </ul>
    </section>
  `;

/** @param {View} view */
function entry(view) {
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
              <a class="button small" href="/games/${view.id}">${t("Watch")}</a>
            `
      }
      <${Terms} of=${view} />
    </li>
  `;
}
