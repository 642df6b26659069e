// One round at a time: its tables and results, or what is known of a round to come.

import { inputValue } from "../../components/fields.js";
import { Icon, IconButton } from "../../components/icons.js";
import { PlayerLink, shownName } from "../../components/player-link.js";
import { Empty } from "../../components/states.js";
import { t } from "../../lib/i18n.js";
import { useKeptForBack } from "../../lib/kept-for-back.js";
import { classes, html } from "../../lib/ui.js";
import { roundInWords } from "../words.js";
import { byNumber, undecidedGames } from "./entries.js";
import { mark } from "./marks.js";
import { daysInWords, namesInText, stateInWords } from "./words.js";

/** @import { Game, Round } from "./types.d.ts" */
/** @typedef {{tournament: Tournament, onDecide?: (gameId: string) => void}} Props */

/** @param {Props} props */
export function Rounds({ tournament, onDecide }) {
  // Without a choice, it follows the latest round.
  const [chosen, keep] = useKeptForBack("round", /** @type {number | null} */ (null));
  const all = [...tournament.rounds, ...tournament.coming];
  const shown = all[Math.min(chosen ?? tournament.round, all.length) - 1];
  /** @param {number} round */
  const choose = (round) => all[round - 1] && keep(round === tournament.round ? null : round);
  /** @param {number} round */
  const stepTo = (round) => ({
    "aria-disabled": !all[round - 1],
    "data-repeats": true,
    onClick: () => choose(round),
  });
  const days = daysInWords(tournament, shown);
  return html`
    <div class="round-picker">
      <${IconButton} icon="back" label=${t("Previous round")} ...${stepTo(shown.round - 1)} />
      <select
        aria-label=${t("Round")}
        value=${shown.round}
        onChange=${(/** @type {Event} */ event) => choose(Number(inputValue(event)))}
      >
        ${all.map(
          ({ round }) => html`
            <option value=${round}>${roundInWords({ round, last_round: all.length })}</option>
          `,
        )}
      </select>
      <${IconButton} icon="forward" label=${t("Next round")} ...${stepTo(shown.round + 1)} />
      ${
        days &&
        html`
          <p class="hint">${days}</p>
        `
      }
    </div>
    <${"games" in shown ? PairedRound : ComingRound}
      tournament=${tournament}
      round=${shown}
      onDecide=${onDecide}
    />
  `;
}

/** @param {Props & {round: Round}} props */
function PairedRound({ tournament, round, onDecide }) {
  const undecided = new Set(onDecide && undecidedGames(tournament).map(({ game }) => game.id));
  return html`
    <ul class="round-tables">
      ${round.games.map(
        (game) => html`
          <${Table}
            key=${game.id}
            tournament=${tournament}
            round=${round.round}
            game=${game}
            undecided=${undecided.has(game.id)}
            onDecide=${onDecide}
          />
        `,
      )}
    </ul>
    <${WithoutGame} label=${t("A bye, for 1 point:")} names=${round.byes} />
    <${WithoutGame}
      label=${tournament.format === "league" ? t("Resting:") : t("Left out after missing a game:")}
      names=${round.resting}
    />
  `;
}

/** @param {Props & {round: number, game: Game, undecided: boolean}} props */
function Table({ tournament, round, game, undecided, onDecide }) {
  const { id, table, players, numbers } = game;
  const own = numbers.includes(tournament.you.number ?? 0);
  return html`
    <li class=${classes(own && "own", undecided && "undecided")}>
      <a href="/games/${id}">
        <span class="number">${t("Table {number}", { number: table })}</span>
        ${players.map(
          (name, seat) => html`
            <span class="side">
              <span><bdi>${shownName(name)}</bdi></span>
              ${mark({ kind: "game", round, game, seat }, tournament.seats)}
            </span>
          `,
        )}
        <small>
          ${undecided ? t("Not played: for you to decide") : stateInWords(tournament, game) || t("Played")}
        </small>
      </a>
      ${
        onDecide &&
        html`
          <button
            class="icon-button"
            title=${t("Enter or correct the result")}
            aria-label=${t("Decide the result of {names}", { names: namesInText(players) })}
            onClick=${() => onDecide(id)}
          >
            <${Icon} name="pencil" />
          </button>
        `
      }
    </li>
  `;
}

/** @param {{tournament: Tournament, round: Api["ComingRound"]}} props */
function ComingRound({ tournament, round: { round, tables } }) {
  if (!tables.length)
    return html`
      <${Empty}>
        ${t("It is paired by the points, once round {round} is over.", { round: round - 1 })}
      <//>
    `;
  const players = byNumber(tournament);
  const present = tables.map((numbers) =>
    numbers
      .flatMap((number) => players.get(number) ?? [])
      .filter((each) => each.state === "playing"),
  );
  const seated = new Set(tables.flat());
  const resting = tournament.standings.filter(
    (each) => each.state === "playing" && !seated.has(each.number),
  );
  return html`
    <ul class="round-tables">
      ${present
        .filter((table) => table.length > 1)
        .map(
          (table, index) => html`
            <li
              class=${classes(table.some((each) => each.number === tournament.you.number) && "own")}
            >
              <div>
                <span class="number">${t("Table {number}", { number: index + 1 })}</span>
                ${table.map(
                  ({ name }) => html`
                    <span class="side">
                      <span><bdi>${shownName(name)}</bdi></span>
                    </span>
                  `,
                )}
              </div>
            </li>
          `,
        )}
    </ul>
    <${WithoutGame}
      label=${t("A bye, for 1 point:")}
      names=${present.flatMap((table) => (table.length === 1 ? table[0].name : []))}
    />
    <${WithoutGame} label=${t("Resting:")} names=${resting.map((each) => each.name)} />
  `;
}

/** @param {{label: string, names: string[]}} props */
const WithoutGame = ({ label, names }) =>
  names.length > 0 &&
  html`
    <p class="without-game">
      <span class="hint">${label}</span>
      ${names.map(
        (name) => html`
          <${PlayerLink} name=${name} />
        `,
      )}
    </p>
  `;
