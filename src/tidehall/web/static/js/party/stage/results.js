// The stage between two games: how the last one went, the standings, and what comes next.

import { Picture, Ticker } from "../../big-screen/big-screen.js";
import { Fit } from "../../big-screen/fit.js";
import { Invitation } from "../../big-screen/invitation.js";
import { setupInWords } from "../../big-screen/words.js";
import { Icon } from "../../components/icons.js";
import { GAME_NAMES } from "../../game/heading.js";
import { joinWithDots, t } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { NextGame } from "./next-game.js";
import { RightGuesses, takesGuesses } from "./right-guesses.js";
import { Rosters } from "./rosters.js";
import { Standings } from "./scores.js";
import { nextGameOf, streakInWords } from "./words.js";

const ROWS = 9;
const ROWS_BESIDE_TEAMS = 7;
const FEW = 6;
/** With more right guesses than these, the board would be too small to read. */
const GUESSES_BELOW_BOARD = 6;

/**
 * @param {{party: Party, invitation: import("../../big-screen/invitation.js").InvitationProps,
 *   outcome?: {headline: string, reason: string, board: Children, phrase?: string}}} props A game
 *   that was called off has no outcome.
 */
export function Results({ party, invitation, outcome }) {
  const { champion, teams, on_stage } = party;
  const right = on_stage?.right_guesses ?? [];
  const won = Boolean(outcome && on_stage?.winners.length);
  const calledOff = on_stage?.status === "called_off";
  const inTeams = teams.length > 0;
  return html`
    <${Picture} layout=${classes("tv-results", inTeams && "in-teams")}>
      <${Fit} class="tv-outcome">
        <h2 class="tv-pop">
          ${
            won &&
            html`
              <${Icon} name="crown" />
            `
          }
          <span>${outcome?.headline ?? (calledOff ? t("Called off") : t("Game over"))}</span>
        </h2>
        <p>
          ${outcome?.reason ?? (calledOff && t("Nobody wins this game, and its players keep their places."))}
          ${
            won &&
            champion &&
            champion.streak > 1 &&
            html`
              <b>${streakInWords(champion.streak)}</b>
            `
          }
        </p>
      <//>
      <div class="tv-recap">
        ${
          outcome &&
          (outcome.phrase && right.length > GUESSES_BELOW_BOARD
            ? html`
                <${Fit} class="tv-phrase"><p dir="auto">${outcome.phrase}</p><//>
              `
            : html`
                <div class="tv-board">${outcome.board}</div>
              `)
        }
        ${
          (right.length > 0 || (outcome && takesGuesses(party))) &&
          html`
            <${RightGuesses} guesses=${right} />
          `
        }
      </div>
      ${
        inTeams &&
        html`
          <${Rosters} teams=${teams} />
        `
      }
      <div class=${classes("tv-tables", !inTeams && party.standings.length <= FEW && "few")}>
        <${Standings} party=${party} most=${inTeams ? ROWS_BESIDE_TEAMS : ROWS} />
      </div>
      <${NextGame} party=${party} />
      <${Invitation} ...${invitation} />
    <//>
    <${Ticker}>
      <p>${joinWithDots(GAME_NAMES[nextGameOf(party)], setupInWords(party.options))}</p>
    <//>
  `;
}
