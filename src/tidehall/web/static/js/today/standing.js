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
  const among = html`
    <${Among} day=${day} results=${results} />
    <p class="hint">${t("Others count only with a name.")}</p>
  `;
  const alone = html`
    <p class="hint">${t("Nobody else is in the list yet. Look in later.")}</p>
  `;
  const score = game === "conflux" ? day.conflux.score : null;
  if (!house.public && score === null) return null;
  return html`
    <div class="today-standing">
      ${
        score !== null &&
        html`
          <${AgainstOneself} score=${score} earlier=${results.conflux.earlier} />
        `
      }
      ${house.public && (others > 0 ? among : alone)}
    </div>
  `;
}

/** @param {{score: number, earlier: Api["EarlierScores"] | null}} props */
function AgainstOneself({ score, earlier }) {
  const headline = !earlier
    ? t("{score} is your score to beat", { score })
    : score < earlier.best
      ? t("Your best score in 30 days!")
      : score < earlier.average && t("Better than your average");
  return html`
    <p class="today-headline" hidden=${!headline}>${headline}</p>
    <p>
      ${earlier ? t("In the 30 days before, your best was {best} and your average {average}.", earlier) : t("Lower is better. Your next ones will be compared with it.")}
    </p>
  `;
}

/** @param {number} finished */
export const finishedInWords = (finished) =>
  tn("{n} player with a name has finished", "{n} players with a name have finished", finished);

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
      ${tn("{n} of {all} solved the puzzle", "{n} of {all} solved the puzzle", solved, { all: number(finished) })}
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
  if (!place) return finishedInWords(finished);
  return me.get()
    ? t("You are in place {place} of {all}", { place, all: finished })
    : t("You would be in place {place} of {all}", { place, all: finished + 1 });
}
