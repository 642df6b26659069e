// The games and players that the director may want to decide on.

import { useAction } from "../../components/action.js";
import { PlayerLink } from "../../components/player-link.js";
import { toast } from "../../components/toast.js";
import { t, tn } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { noShows, undecidedGames } from "./entries.js";
import { removePlayer, takePlayerBack } from "./removing.js";
import { nameInText, namesInText, roundName } from "./words.js";

/** @import { Acting, Entries } from "./types.d.ts" */

const MOST_SHOWN = 4;

/** @param {{tournament: Tournament, onDecide: (gameId: string) => void}} props */
export function Undecided({ tournament, onDecide }) {
  const games = undecidedGames(tournament);
  if (!games.length) return null;
  return html`
    <div class="notice">
      <strong>
        ${tn("{n} game was not played, and awaits your decision.", "{n} games were not played, and await your decision.", games.length)}
      </strong>
      <ul class="entries">
        ${games.slice(0, MOST_SHOWN).map(
          ({ round, game }) => html`
            <li key=${game.id}>
              <span>
                ${namesInText(game.players)}
                <small>${roundName(round)}</small>
              </span>
              <button
                class="button small"
                aria-label=${t("Decide the result of {names}", { names: namesInText(game.players) })}
                onClick=${() => onDecide(game.id)}
              >
                ${t("Decide")}
              </button>
            </li>
          `,
        )}
      </ul>
    </div>
  `;
}

/** A Swiss leaves them out by itself, but a league does not. @param {Acting & {entries: Entries}} props */
export function NoShows({ tournament, send, entries }) {
  const act = useAction();
  const { format, occasion, round, last_round, you } = tournament;
  if (format !== "league" || occasion !== "evening" || round === last_round) return null;
  const players = noShows(tournament, entries).filter((each) => each.number !== you.number);
  if (!players.length) return null;
  return html`
    <div class="notice">
      <strong>
        ${tn("{n} player missed their last game.", "{n} players missed their last game.", players.length)}
      </strong>
      <p>
        ${t("A league pairs them again unless you remove them, and each opponent waits five minutes.")}
      </p>
      <ul class="entries">
        ${players.slice(0, MOST_SHOWN).map(
          (player) => html`
            <li key=${player.number}>
              <span><${PlayerLink} name=${player.name} /></span>
              <button
                class="button small"
                aria-label=${t("Remove {name}", { name: nameInText(player.name) })}
                onClick=${() => act(() => removePlayer(send, player))}
              >
                ${t("Remove")}
              </button>
            </li>
          `,
        )}
      </ul>
    </div>
  `;
}

/** Those who were removed before their first round, and so are not in the standings. @param {Acting} props */
export function KeptOut({ tournament: { kept_out }, send }) {
  const act = useAction();
  if (!kept_out.length) return null;
  /** @param {Api["KeptOut"]} player */
  const letIn = async (player) => {
    await takePlayerBack(send, player);
    toast(t("{name} is no longer kept out.", { name: nameInText(player.name) }));
  };
  return html`
    <h3>${t("Kept out")}</h3>
    <ul class="entries">
      ${kept_out.map(
        (player) => html`
          <li key=${player.number}>
            <span><${PlayerLink} name=${player.name} /></span>
            <button class="button small" onClick=${() => act(() => letIn(player))}>
              ${t("Let them join again")}
            </button>
          </li>
        `,
      )}
    </ul>
  `;
}
