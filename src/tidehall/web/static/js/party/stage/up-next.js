// The stage's lower edge during a game: who is next, and the private guesses.

import { Ticker } from "../../big-screen/big-screen.js";
import { Icon } from "../../components/icons.js";
import { t, tn } from "../../lib/i18n.js";
import { classes, html, range } from "../../lib/ui.js";

const MOST_NAMED = 8;

/**
 * @param {{party: Party, guesses?: number, turn?: number, playing: boolean[]}} props `playing`
 *   tells for each seat whether it still gets turns. `guesses` is absent while none can be sent.
 */
export function UpNext({ party, guesses, turn, playing }) {
  const names = party.teams.length ? nextInTeams(party, turn, playing) : party.queue;
  return html`
    <${Ticker}>
      <div class="tv-line">
        ${
          !names.length
            ? t("Game {number}", { number: party.games_played + 1 })
            : html`
                <h2 class="tv-label">${t("Up next")}</h2>
                <ol>
                  ${names.slice(0, MOST_NAMED).map(
                    (name) => html`
                      <li key=${name}><bdi>${name}</bdi></li>
                    `,
                  )}
                </ol>
              `
        }
      </div>
      ${
        guesses !== undefined &&
        html`
          <p key=${guesses} class=${classes("tv-guesses tv-pop", guesses > 0 && "sent")}>
            <${Icon} name="bulb" />
            ${guesses ? tn("{n} guess sent", "{n} guesses sent", guesses) : t("Guess on your phone!")}
          </p>
        `
      }
    <//>
  `;
}

/**
 * The members who make the coming turns.
 * @param {Party} party @param {number | undefined} turn @param {boolean[]} playing
 */
function nextInTeams({ on_stage, teams }, turn, playing) {
  if (!on_stage || turn === undefined) return [];
  const rotations = range(playing.length)
    .map((step) => (turn + step) % playing.length)
    .filter((seat) => playing[seat])
    .map((seat) => teams.find((team) => team.number === on_stage.seats[seat].team)?.members ?? []);
  const turns = range(MOST_NAMED).flatMap((round) =>
    rotations.flatMap((each) => each[round] ?? []),
  );
  return turns.filter((name) => name !== on_stage.seats[turn].name);
}
