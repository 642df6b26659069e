// The stage between two games: how the last one went, the standings, and what comes next.

import { Icon } from "../../components/icons.js";
import { t } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { Picture, Ticker } from "./big-screen.js";
import { Fit } from "./fit.js";
import { Invitation } from "./invitation.js";
import { NextGame } from "./next-game.js";
import { RightGuesses } from "./right-guesses.js";
import { Standings, TeamScores } from "./scores.js";
import { setupInWords, streakInWords } from "./words.js";

const ROWS = 9;
const FEW = 6;

/**
 * @param {{party: Party, invitation: import("./invitation.js").InvitationProps,
 *   outcome?: {headline: string, reason: string, board: Children}}} props A game that was called
 *   off has no outcome.
 */
export function Results({ party, invitation, outcome }) {
  const { champion, teams, on_stage } = party;
  const right = on_stage?.right_guesses ?? [];
  const won = Boolean(outcome && on_stage?.winners.length);
  const calledOff = on_stage?.status === "called_off";
  const shownTeams = teams.some((team) => team.wins) ? teams : [];
  return html`
    <${Picture} layout="tv-results">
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
          html`
            <div class="tv-board">${outcome.board}</div>
          `
        }
        ${
          (right.length > 0 || (outcome && Boolean(on_stage?.round))) &&
          html`
            <${RightGuesses} guesses=${right} />
          `
        }
      </div>
      <div
        class=${classes("tv-tables", !shownTeams.length && party.standings.length <= FEW && "few")}
      >
        ${
          shownTeams.length > 0 &&
          html`
            <${TeamScores} teams=${shownTeams} />
          `
        }
        <${Standings}
          party=${party}
          most=${shownTeams.length ? ROWS - 1 - shownTeams.length : ROWS}
        />
      </div>
      <${NextGame} party=${party} />
      <${Invitation} ...${invitation} />
    <//>
    <${Ticker}><p>${setupInWords(party)}</p><//>
  `;
}
