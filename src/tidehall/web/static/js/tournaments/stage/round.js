// The big screen from a round's pairing to the end of the break after it.

import { Picture } from "../../big-screen/big-screen.js";
import { Countdown } from "../../big-screen/countdown.js";
import { Fit } from "../../big-screen/fit.js";
import { Invitation } from "../../big-screen/invitation.js";
import { Icon } from "../../components/icons.js";
import { joinWithDots, t, tn } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { isUnfinished } from "../progress.js";
import { dayInWords, kindInWords, roundInWords } from "../words.js";
import { Boards } from "./boards.js";
import { Footnote } from "./footnote.js";
import { Pairings } from "./pairings.js";
import { Standings } from "./standings.js";
import { listOf, withoutGame } from "./words.js";

/** Up to this many players, the break has room for the round's results too. */
const FEW_PLAYERS = 14;
/** The same on a projector, where they go below the standings. */
const VERY_FEW_PLAYERS = 6;

/**
 * @typedef {object} RoundProps
 * @property {Tournament} tournament
 * @property {import("../../big-screen/invitation.js").InvitationProps} [invitation]
 * @property {string[]} justEnded The ids of games.
 * @property {boolean} isNew
 * @property {import("./moments.js").PlacesBefore} placesBefore
 */

/** @param {RoundProps} props */
export function Round({ tournament, invitation, justEnded, isNew, placesBefore }) {
  const { standings, paused } = tournament;
  const round = tournament.rounds[tournament.rounds.length - 1];
  const season = tournament.occasion === "season";
  const watched = round.games.filter(
    (game) => game.state === "running" || justEnded.includes(game.id),
  );
  const stopped = paused && !season;
  const inBreak = round.over && !watched.length;
  const pairings = html`
    <${Pairings} key=${round.round} round=${round} season=${season} seats=${tournament.seats} />
  `;
  const playing = html`
    ${
      (isNew || !watched.length) && !stopped
        ? pairings
        : html`
            <${Boards}
              key=${round.round}
              tournament=${tournament}
              games=${round.games}
              justEnded=${justEnded}
            />
          `
    }
    <aside>
      <${Standings} tournament=${tournament} />
      ${
        invitation &&
        html`
          <${Invitation} ...${invitation} />
        `
      }
    </aside>
  `;
  const resting = html`
    <div class=${classes("tv-after-round", standings.length <= VERY_FEW_PLAYERS && "very-few")}>
      <${Standings} tournament=${tournament} round=${round} placesBefore=${placesBefore} />
      ${standings.length <= FEW_PLAYERS && pairings}
    </div>
    <aside>
      <${NextRound} tournament=${tournament} />
      ${
        invitation &&
        html`
          <${Invitation} ...${invitation} />
        `
      }
    </aside>
  `;
  return html`
    <${Picture} key=${inBreak} layout=${classes("tv-round", inBreak && "in-break")}>
      <header>
        <${Fit} class="tv-round-number">
          <h2>
            ${inBreak ? t("After round {round}", { round: round.round }) : roundInWords(tournament)}
          </h2>
        <//>
        <${Fit} class="tv-round-facts">
          <p><bdi>${tournament.name}</bdi></p>
          <p class=${classes(paused && "paused")}>
            ${paused ? t("Paused") : progressInWords(tournament, round)}
          </p>
        <//>
      </header>
      ${inBreak ? resting : playing}
    <//>
    <${Footnote}>${footnote(tournament, round, inBreak)}<//>
  `;
}

/** @param {Tournament} tournament @param {Api["TournamentRound"]} round */
function progressInWords(tournament, { games, first_day, last_day }) {
  if (last_day && last_day >= tournament.today)
    return `${dayInWords(first_day)} – ${dayInWords(last_day)}`;
  const left = games.filter(isUnfinished).length;
  return left ? tn("{n} game to finish", "{n} games to finish", left) : t("All games are over");
}

/** @param {Tournament} tournament @param {Api["TournamentRound"]} round @param {boolean} inBreak */
function footnote(tournament, round, inBreak) {
  if (
    inBreak &&
    tournament.standings.some((each) => each.decided_by && each.decided_by !== "level")
  )
    return t("With equal points, results against stronger opponents count for more.");
  const others = withoutGame(round).map(({ label, names }) => `${label}: ${listOf(names)}`);
  return others.length && !inBreak ? joinWithDots(...others) : kindInWords(tournament);
}

/** When the next round begins, or why it waits. @param {{tournament: Tournament}} props */
function NextRound({ tournament }) {
  const { round, last_round, next_at, next_day, paused } = tournament;
  const comes = round < last_round;
  const instead = paused
    ? t("Paused")
    : comes && next_day
      ? dayInWords(next_day)
      : t("Games of earlier rounds are still running.");
  return html`
    <section class="tv-next-round tv-panel">
      <h2 class="tv-label">${comes ? t("Coming next") : t("Last round")}</h2>
      <p>${roundInWords({ round: Math.min(round + 1, last_round), last_round })}</p>
      ${
        next_at
          ? html`
              <${Countdown}
                key=${next_at}
                until=${next_at}
                label=${t("Time until the next round")}
              />
            `
          : html`
              <${Fit}>
                <${Icon} name=${paused ? "pause" : "clock"} />
                <p role="status">${instead}</p>
              <//>
            `
      }
    </section>
  `;
}
