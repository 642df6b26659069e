// The end of the evening.

import { formatList, joinWithDots, t, tn } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { bestGuessers } from "../standings.js";
import { Picture, Ticker } from "./big-screen.js";
import { Fit } from "./fit.js";
import { NameTags } from "./name-tags.js";
import { Podium } from "./podium.js";
import { Ranking } from "./ranking.js";
import { TeamScores } from "./scores.js";
import { pointsInWords, winsInWords } from "./words.js";

const MOST_NAMED = 3;

/** @param {{party: Party, ceremony: boolean}} props */
export function Ending({ party, ceremony }) {
  const scored = party.standings.filter((each) => each.wins || each.guess_points);
  const games = tn("{n} game played", "{n} games played", party.games_played);
  if (!scored.length)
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
  const placed = scored.map(({ name, place, wins, guess_points }) => {
    const parts = [wins ? winsInWords(wins) : [], guess_points ? pointsInWords(guess_points) : []];
    return { name, place, score: joinWithDots(...parts.flat()) };
  });
  const guessers = bestGuessers(party).map((each) => ({ ...each, scores: [each.guess_points] }));
  const teams = party.teams.some((team) => team.wins) ? party.teams : [];
  return html`
    <${Picture} layout="tv-ending">
      <${Podium} headline=${headline(placed, teams)} placed=${placed} ceremony=${ceremony}>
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
              columns=${[t("Points")]}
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

/**
 * If those in first place are the leading team, it is named.
 * @param {import("./podium.js").Placed[]} placed @param {Party["teams"]} teams
 */
function headline(placed, teams) {
  const best = placed.filter((each) => each.place === 1).map((each) => each.name);
  const team = teams.find((each) =>
    teams.every((other) => other === each || other.wins < each.wins),
  );
  const same =
    team?.members.length === best.length && team.members.every((name) => best.includes(name));
  const first = same ? [team.name] : best;
  if (first.length > MOST_NAMED) return t("{n} share first place!", { n: first.length });
  const names = formatList(first);
  return tn("{names} wins the evening!", "{names} win the evening!", first.length, { names });
}
