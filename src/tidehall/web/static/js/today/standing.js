// A visitor's result among the day's in the house.

import { PlayerLink } from "../components/player-link.js";
import { house, me } from "../lib/house.js";
import { number, t, tn } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { isFinished } from "./day.js";
import { Spread } from "./spread.js";

/** @typedef {{day: Api["Today"], results: Api["DaysResults"]}} Props */

/** For a puzzle that the visitor has finished. @param {Props & {game: GameKind}} props */
export function Standing({ game, day, results }) {
  // The house counts nobody without a name.
  const others = results[game].finished - (me.use() && isFinished(day[game]) ? 1 : 0);
  const Among = game === "flut" ? FlutStanding : ConfluxStanding;
  return html`
    <div class="today-standing">
      <${house.public && others > 0 ? Among : Alone} day=${day} results=${results} />
    </div>
  `;
}

function Alone() {
  return html`
    <p class="today-headline">
      ${house.public ? t("You are the first to finish") : t("This day counts")}
    </p>
    <p class="hint">
      ${house.public ? t("Look in later to see how the others did.") : t("This house is private, so the only one to beat is you.")}
    </p>
  `;
}

/** @param {Props} props */
function FlutStanding({ day, results }) {
  const { solvers } = results.flut;
  const unnamed = results.flut.solved - solvers.length;
  // A nameless visitor is added, who would otherwise solve it and read that nobody has.
  const addedSolver = !me.get() && day.flut.state === "solved";
  const solved = results.flut.solved + (addedSolver ? 1 : 0);
  const finished = results.flut.finished + (me.get() ? 0 : 1);
  return html`
    <p class="today-headline">
      ${tn("{n} of {all} has solved it", "{n} of {all} have solved it", solved, { all: number(finished) })}
    </p>
    <div class="today-solved" aria-hidden="true">
      <i style=${{ width: `${(100 * solved) / finished}%` }} />
    </div>
    <ul class="today-solvers" aria-label=${t("Solved by")} hidden=${!solved}>
      <li hidden=${!addedSolver}><strong>${t("You")}</strong></li>
      ${solvers.map(
        (name) => html`
          <li><${PlayerLink} name=${name} /></li>
        `,
      )}
      <li hidden=${unnamed < 1}>${tn("and {n} other", "and {n} others", unnamed)}</li>
    </ul>
  `;
}

/** @param {Props} props */
function ConfluxStanding({ day, results }) {
  const { finished, place, best, spread } = results.conflux;
  return html`
    <p class="today-headline">${placeInWords(place, finished)}</p>
    <${Spread} bands=${spread} own=${day.conflux.score} counted=${Boolean(me.get())} />
    <ol class="today-best" aria-label=${t("The best scores")} hidden=${!best.length}>
      ${best.map(
        (each) => html`
          <li class=${classes(each.yours && "yours")}>
            <span>${number(each.place)}.</span>
            <span><${PlayerLink} name=${each.name} /></span>
            <strong>${number(each.score)}</strong>
          </li>
        `,
      )}
    </ol>
  `;
}

/** @param {number | null} place @param {number} finished */
function placeInWords(place, finished) {
  if (!place) return tn("{n} has finished it", "{n} have finished it", finished);
  return me.get()
    ? t("You are in place {place} of {all}", { place, all: finished })
    : t("You would be in place {place} of {all}", { place, all: finished + 1 });
}
