// The end of the evening: the member's own place, the podium and the best guessers.

import { useAnnounced } from "../../lib/announce.js";
import { joinWithDots, t, tn } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { bestGuessers } from "../standings.js";
import { Headline } from "./frame.js";
import { Standings, Table } from "./standings.js";

const STEPS = 3;
const NAMES_ON_A_STEP = 3;

/** @param {{party: Party}} props */
export function Ending({ party }) {
  const { standings, you } = party;
  const scored = standings.filter((each) => each.wins || each.guess_points);
  const own = scored.length ? standings.find((each) => each.name === you.name) : undefined;
  const heading = own
    ? t("You finish in place {place} of {all}", { place: own.place, all: standings.length })
    : t("This party is over");
  const thanks = own ? t("The party is over. Thanks for playing!") : "";
  useAnnounced(`${thanks} ${heading}.`);
  const guessers = bestGuessers(party).map((each) => ({ ...each, scores: [each.guess_points] }));
  return html`
    <div class="phone-sheet">
      <${Headline} icon=${own?.place === 1 ? "crown" : "flag"} title=${heading}>
        ${
          own &&
          html`
            <p>${thanks}</p>
            <strong hidden=${!scored.includes(own)}>${scoreInWords(own)}</strong>
          `
        }
        ${
          scored.length > 0 &&
          html`
            <${Podium} scored=${scored} />
          `
        }
      <//>
      ${
        guessers.length > 0 &&
        html`
          <section class="card">
            <h2>${t("Best guessers")}</h2>
            <${Table}
              columns=${[t("Name"), t("Guess points")]}
              rows=${guessers}
              own=${you.name}
              top=${guessers.filter((each) => each.place <= STEPS).length}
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

/** @param {Api["PartyStanding"]} standing */
const scoreInWords = ({ wins, guess_points }) =>
  joinWithDots(
    ...(wins ? [tn("{n} win", "{n} wins", wins)] : []),
    ...(guess_points ? [tn("{n} guess point", "{n} guess points", guess_points)] : []),
  );

/** Those who are level share a step. @param {{scored: Api["PartyStanding"][]}} props */
function Podium({ scored }) {
  const places = [...new Set(scored.map((each) => each.place))].filter((place) => place <= STEPS);
  return html`
    <ol class="phone-podium" aria-label=${t("Podium")}>
      ${places.map((place) => {
        const names = scored.filter((each) => each.place === place).map((each) => each.name);
        const more = names.length - NAMES_ON_A_STEP;
        return html`
          <li data-place=${place}>
            <b>${place}</b>
            ${names.slice(0, NAMES_ON_A_STEP).map(
              (name) => html`
                <bdi>${name}</bdi>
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
