// Finished games, which can be narrowed to one game and one opponent.

import { inputValue } from "../components/fields.js";
import { Paged } from "../components/paged.js";
import { FORMER_PLAYER } from "../components/player-link.js";
import { Empty } from "../components/states.js";
import { GAME_NAMES } from "../game/heading.js";
import { useFetched } from "../lib/fetching.js";
import { house, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { useKeptForBack } from "../lib/kept-for-back.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { GameCard } from "../lobby/game-card.js";
import { PastGame } from "./past-game.js";

/** @typedef {{game: string, opponent: string}} Wanted Either is empty for all. */

/** @type {Wanted} */
const ALL = { game: "", opponent: "" };
const MOST_OPPONENTS = 100;

/**
 * The visitor's own games or, with `player`, that member's games against people.
 * @param {{title: string, player?: string, rivals?: string[], size: number, empty: string,
 *   poll?: number, version?: unknown}} props
 *   `rivals` are known to have played them.
 */
export function FinishedGames({ title, player, rivals = [], size, empty, poll, version }) {
  const ownName = me.use()?.name;
  const [wanted, setWanted] = useKeptForBack(`games of ${player ?? ownName}`, ALL);
  const narrowed = Boolean(wanted.game || wanted.opponent);
  // The names in the games shown so far. The house lists opponents only to the player themselves.
  const [seen, setSeen] = useState(/** @type {string[]} */ ([]));
  const hasGames = narrowed || seen.length > 0;
  const own = !player || player === ownName;
  /** @type {Api["Opponents"] | undefined} */
  const listed = useFetched(
    house.public && own && hasGames ? `/me/opponents?limit=${MOST_OPPONENTS}` : null,
    { version },
  ).data;
  const known = own ? (listed?.opponents.map(({ name }) => name) ?? []) : [...rivals, ...seen];
  const opponents = [...new Set([...known, wanted.opponent])]
    .filter((name) => !["", player, FORMER_PLAYER].includes(name))
    .sort((one, other) => one.localeCompare(other));
  const query = Object.entries({ status: "over", player, ...wanted }).flatMap(([key, value]) =>
    value ? `${key}=${encodeURIComponent(value)}` : [],
  );
  /** @param {string[]} names */
  const note = (names) => setSeen((before) => [...new Set([...before, ...names])]);
  /** @param {View[]} games @param {number} _ @param {Api["OwnGames"]} reply */
  const cards = (games, _, { rounds }) => html`
    <${Cards} games=${games} rounds=${rounds} player=${player} onShown=${note} />
  `;
  const none = html`
    <${Empty}>${narrowed ? t("No finished game fits that choice.") : empty}<//>
  `;
  return html`
    <section class="game-list">
      <div class="game-list-heading">
        <h2>${title}</h2>
        ${
          hasGames &&
          html`
            <${Filter} wanted=${wanted} opponents=${opponents} onChange=${setWanted} />
          `
        }
      </div>
      <${Paged}
        path="/games?${query.join("&")}"
        field="games"
        size=${size}
        poll=${poll}
        version=${version}
        empty=${none}
      >
        ${cards}
      <//>
    </section>
  `;
}

/**
 * @param {{games: View[], rounds: Api["OwnGames"]["rounds"], player?: string,
 *   onShown: (names: string[]) => void}} props
 */
function Cards({ games, rounds, player, onShown }) {
  const names = games.flatMap(({ players }) => players.flatMap(({ name }) => name ?? []));
  useEffect(() => onShown(names), [JSON.stringify(names)]);
  return html`
    <ul>
      ${games.map(
        (view) => html`
          <${player ? PastGame : GameCard}
            key=${view.id}
            view=${view}
            round=${rounds[view.id]}
            player=${player}
          />
        `,
      )}
    </ul>
  `;
}

/** @param {{wanted: Wanted, opponents: string[], onChange: (wanted: Wanted) => void}} props */
function Filter({ wanted, opponents, onChange }) {
  /** @param {keyof Wanted} field @param {string} label @param {string[][]} options */
  const select = (field, label, options) => html`
    <select
      aria-label=${label}
      value=${wanted[field]}
      onChange=${(/** @type {Event} */ event) => onChange({ ...wanted, [field]: inputValue(event) })}
    >
      ${options.map(
        ([value, text]) => html`
          <option key=${value} value=${value}>${text}</option>
        `,
      )}
    </select>
  `;
  const everyone = [["", t("All opponents")], ...opponents.map((name) => [name, name])];
  return html`
    <div class="game-filter">
      ${select("game", t("Game"), [["", t("Both games")], ...Object.entries(GAME_NAMES)])}
      ${opponents.length > 0 && select("opponent", t("Opponent"), everyone)}
    </div>
  `;
}
