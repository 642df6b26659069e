// The end of a tournament: the podium and the rest of the standings, or why there is no winner.

import { Picture } from "../../big-screen/big-screen.js";
import { Podium } from "../../big-screen/podium.js";
import { shownName } from "../../components/player-link.js";
import { joinWithDots, t } from "../../lib/i18n.js";
import { html, useRef } from "../../lib/ui.js";
import { pointsWithUnit } from "../points.js";
import { Footnote } from "./footnote.js";
import { Standings } from "./standings.js";
import { winnersInWords } from "./words.js";

const STEPS = 3;

/** @param {{tournament: Tournament, ceremony: boolean}} props */
export function Ending({ tournament, ceremony }) {
  const { name, standings, called_off } = tournament;
  const corrected = useCorrected(tournament);
  const onSteps = standings.filter((each) => each.place <= STEPS && each.points > 0);
  if (called_off || !onSteps.length)
    return html`
      <${NoWinner} tournament=${tournament} />
    `;
  const placed = onSteps.map(({ name, place, points }) => ({
    name: shownName(name),
    place,
    score: pointsWithUnit(points, tournament.seats),
  }));
  const rest = standings.slice(onSteps.length);
  const tied = onSteps.some((each) => each.decided_by && each.decided_by !== "level");
  const note = corrected
    ? t("A result has been corrected.")
    : tied
      ? t("With equal points, results against stronger opponents count for more.")
      : t("Thanks for playing!");
  return html`
    <${Picture} layout="tv-final">
      <${Podium} headline=${winnersInWords(tournament)} placed=${placed} ceremony=${ceremony}>
        ${
          rest.length > 0 &&
          html`
            <div style=${{ "--rest": rest.length }}>
              <${Standings} tournament=${tournament} standings=${rest} />
            </div>
          `
        }
      <//>
    <//>
    <${Footnote}>${joinWithDots(name, note)}<//>
  `;
}

/** Whether anyone's points have changed since this screen showed the end. @param {Tournament} tournament */
function useCorrected({ standings }) {
  const points = standings.map((each) => `${each.number} ${each.points}`).join();
  return points !== useRef(points).current;
}

/** @param {{tournament: Tournament}} props */
function NoWinner({ tournament }) {
  const { name, standings, called_off } = tournament;
  const why = called_off
    ? t("{name} has ended without a winner.", { name })
    : t("{name} is over, and nobody has scored.", { name });
  return html`
    <${Picture} layout="tv-farewell tv-no-winner">
      <h2>${called_off ? t("Called off") : t("No winner")}</h2>
      <p>${why}</p>
      ${
        standings.some((each) => each.points) &&
        html`
          <${Standings} tournament=${tournament} title=${t("How it stood")} />
        `
      }
    <//>
  `;
}
