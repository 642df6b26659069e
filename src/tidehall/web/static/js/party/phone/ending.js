// The end of the evening: the member's own place, the podium and the best guessers.

import { useAnnounced } from "../../lib/announce.js";
import { t, tn } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { bestGuessers, isTeamsEvening, podiumSteps, teamSteps } from "../standings.js";
import { scoreInWords } from "../words.js";
import { Headline } from "./frame.js";
import { ownTeam } from "./place.js";
import { Standings, Table } from "./standings.js";
import { SuccessorButton } from "./successor.js";

/** @typedef {import("../standings.js").PodiumStep} Step */

const BEST_GUESSERS = 3;
const NAMES_ON_A_STEP = 3;

/** @param {{party: Party}} props */
export function Ending({ party }) {
  const { standings, you } = party;
  const scored = standings.filter((each) => each.wins || each.guess_points);
  const own = scored.length ? standings.find((each) => each.name === you.name) : undefined;
  const ofTeams = isTeamsEvening(party);
  const steps = ofTeams ? teamSteps(party.teams) : podiumSteps(standings);
  const ownName = ofTeams ? ownTeam(party)?.name : you.name;
  const step = steps.find(({ winners }) => winners.some(({ name }) => name === ownName));
  const heading = ofTeams ? teamsHeading(step) : ownHeading(step, own, standings.length);
  const thanks = own ? t("The party is over. Thanks for playing!") : "";
  useAnnounced(`${thanks} ${heading}.`);
  const guessers = bestGuessers(party);
  return html`
    <div class="phone-sheet">
      <${Headline} icon=${step?.place === 1 ? "crown" : "flag"} title=${heading}>
        ${
          own &&
          html`
            <p>${thanks}</p>
            <strong hidden=${!scored.includes(own)}>${scoreInWords(own)}</strong>
          `
        }
        ${
          steps.length > 0 &&
          html`
            <${Podium} steps=${steps} own=${ownName} />
          `
        }
      <//>
      <${SuccessorButton} party=${party} />
      ${
        guessers.length > 0 &&
        html`
          <section class="card">
            <h2>${t("Best guessers")}</h2>
            <${Table}
              columns=${[t("Name"), t("Guess points")]}
              rows=${guessers}
              own=${you.name}
              top=${guessers.filter((each) => each.place <= BEST_GUESSERS).length}
            />
          </section>
        `
      }
      ${
        scored.length > 0 &&
        html`
          <section class="card">
            <h2>${t("Standings")}</h2>
            <${Standings} party=${party} />
          </section>
        `
      }
      <a class="button phone-action" href="/party">${t("Join another party")}</a>
    </div>
  `;
}

/** @param {Step | undefined} step @param {Api["PartyStanding"] | undefined} own @param {number} all */
function ownHeading(step, own, all) {
  if (!own) return t("This party is over");
  if (!step) return t("Your place: {place} of {all}", { place: own.place, all });
  if (step.place > 1) return t("You are on the podium!");
  return step.winners.length > 1 ? t("You share first place!") : t("You win the evening!");
}

/** @param {Step} [step] That of the member's team. */
function teamsHeading(step) {
  if (!step) return t("This party is over");
  if (step.place === 3) return t("Your team comes third");
  if (step.place === 2) return t("Your team comes second");
  return step.winners.length > 1
    ? t("Your team shares first place!")
    : t("Your team wins the evening!");
}

/** On a step that is shared, the name `own` comes first. @param {{steps: Step[], own?: string | null}} props */
function Podium({ steps, own }) {
  return html`
    <ol class="phone-podium" aria-label=${t("Podium")}>
      ${steps.map(({ place, winners }) => {
        const names = winners
          .map(({ name }) => name)
          .toSorted((a, b) => Number(b === own) - Number(a === own));
        const more = names.length - NAMES_ON_A_STEP;
        return html`
          <li data-place=${place}>
            <b>${place}</b>
            ${names.slice(0, NAMES_ON_A_STEP).map(
              (name) => html`
                <bdi aria-current=${name === own}>${name}</bdi>
              `,
            )}
            ${
              more > 0 &&
              html`
                <small>${tn("and {n} more", "and {n} more", more)}</small>
              `
            }
          </li>
        `;
      })}
    </ol>
  `;
}
