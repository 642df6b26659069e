// The end of the evening.

import { Picture, Ticker } from "../../big-screen/big-screen.js";
import { Fit } from "../../big-screen/fit.js";
import { NameTags } from "../../big-screen/name-tags.js";
import { Podium } from "../../big-screen/podium.js";
import { Ranking } from "../../big-screen/ranking.js";
import { formatList, joinWithDots, t, tn } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { bestGuessers, isTeamsEvening, podiumSteps, teamSteps } from "../standings.js";
import { scoreInWords, winsInWords } from "../words.js";
import { TeamScores } from "./scores.js";

const MOST_NAMED = 3;

/** @param {{party: Party, ceremony: boolean}} props */
export function Ending({ party, ceremony }) {
  const forTeams = isTeamsEvening(party);
  const steps = forTeams ? teamSteps(party.teams) : podiumSteps(party.standings);
  const games = tn("{n} game played", "{n} games played", party.games_played);
  if (!steps.length)
    return html`
      <${Picture} layout="tv-farewell">
        <h2>${t("Thanks for coming!")}</h2>
        <p>${t("The party is over, and nobody has scored.")}</p>
        <${Fit}>
          <${NameTags}
            tags=${party.members.map(({ name, number }) => ({ name, colour: number }))}
          />
        <//>
      <//>
    `;
  const placed = steps.flatMap(({ place, wins, guess_points, winners }) => {
    const score = forTeams ? winsInWords(wins) : scoreInWords({ wins, guess_points });
    return winners.map(({ name, members }) => ({ name, members, place, score }));
  });
  const guessers = bestGuessers(party);
  const allOnSteps = forTeams && placed.length === party.teams.length;
  const teams = party.teams.some((team) => team.wins) && !allOnSteps ? party.teams : [];
  return html`
    <${Picture} layout="tv-ending">
      <${Podium} headline=${headline(steps[0])} placed=${placed} ceremony=${ceremony}>
        ${
          teams.length > 0 &&
          html`
            <${TeamScores} teams=${teams} />
          `
        }
        ${
          guessers.length > 0 &&
          html`
            <${Ranking}
              title=${t("Best guessers")}
              columns=${[t("Guess points")]}
              rows=${guessers}
              most=${teams.length > 4 ? 2 : 5}
            />
          `
        }
      <//>
    <//>
    <${Ticker}><p>${joinWithDots(t("Thanks for coming!"), games)}</p><//>
  `;
}

/** @param {import("../standings.js").PodiumStep} top */
function headline({ winners }) {
  const first = winners.map((each) => each.name);
  if (first.length > MOST_NAMED) return t("{n} share first place!", { n: first.length });
  const names = formatList(first);
  return tn("{names} wins the evening!", "{names} win the evening!", first.length, { names });
}
