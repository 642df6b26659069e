// CONFLUX on the stage.

import { Fit } from "../../big-screen/fit.js";
import { useTicks } from "../../big-screen/ticks.js";
import { Icon } from "../../components/icons.js";
import { Board } from "../../conflux/board.js";
import { useSecondsToSolve } from "../../conflux/countdown.js";
import { Host } from "../../conflux/host.js";
import { categoryName } from "../../conflux/phrases/words.js";
import { script } from "../../conflux/script.js";
import * as words from "../../conflux/words.js";
import { Money } from "../../game/money.js";
import { nameOf } from "../../game/players.js";
import { dollars, joinWithDots, t, tn } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";

const WRONG_SOLVE_MS = 2800;

/** @type {StagedGame<ConfluxScene>} */
export const CONFLUX = {
  script: (before, view) => script(before, view).map(withTimeToRead),
  Board,
  aspect: () => 1.32,
  turn: (scene) => scene.turn,
  seat: (scene, seat) => ({
    score: html`
      <${Money} amount=${scene.money[seat]} />
      <${Change} scene=${scene} seat=${seat} />
    `,
  }),
  call(scene, name) {
    if (showsWrongSolve(scene)) return { title: t("Bad luck, {name}!", { name }), news: "" };
    return {
      title: scene.view.guessing ? t("{name} is solving.", { name }) : t("{name}’s turn", { name }),
      news: newsOf(scene),
    };
  },
  finaleCall: () => ({ title: t("And the winner is…"), news: "" }),
  cover: (scene) =>
    showsWrongSolve(scene) &&
    html`
      <div class="tv-curtain tv-wrong" aria-hidden="true">
        <${Icon} name="close" />
        <${Fit}><p>${newsOf(scene)}</p><//>
      </div>
    `,
  Extra,
  endInWords,
};

/** A pass has no text to show. @param {ConfluxScene} scene */
const showsWrongSolve = ({ view: { last }, hold }) =>
  Boolean(hold && last?.kind === "wrong" && last.text.trim());

/** A wrong solve stays until the room has read it. @param {ConfluxScene} scene */
const withTimeToRead = (scene) =>
  showsWrongSolve(scene) ? { ...scene, hold: WRONG_SOLVE_MS } : scene;

/** In teams it names the member who has solved. @param {ConfluxView} view @param {Party} party */
function endInWords(view, { on_stage }) {
  const seat = view.last?.seat ?? 0;
  const solver = on_stage?.seats[seat];
  if (view.outcome?.reason !== "solved" || !solver?.name || solver.team === null)
    return words.endInWords(view);
  const values = { name: solver.name, team: nameOf(view, seat) };
  return view.winners.includes(seat)
    ? t("{name} solved the puzzle for {team}.", values)
    : t("{name} solved the puzzle for {team}, but that was not enough to win.", values);
}

/** @param {ConfluxScene} scene */
function newsOf({ view }) {
  const { last } = view;
  if (last?.kind === "miss") return t("No match for {name}.", { name: nameOf(view, last.seat) });
  if (last?.kind === "match" && view.pairs_left === 1) {
    const bonus = dollars(view.bonus);
    return t("One pair left: solve for {bonus} or match it, not both.", { bonus });
  }
  if (last?.kind === "match") return words.matchInWords(view, last);
  if (last?.kind === "wrong") return words.wrongInWords(view, last);
  return view.guessing ? t("Quiet, please!") : "";
}

/** What the last match has won or cost a seat. @param {{scene: ConfluxScene, seat: number}} props */
function Change({ scene: { view, step }, seat }) {
  const { last } = view;
  if (last?.kind !== "match" || !last.paid || step === "match" || (view.over && !step)) return null;
  const gains = last.seat === seat;
  return (
    (gains || words.isTake(last)) &&
    html`
      <span key=${view.seq} class=${classes("tv-change tv-pop", !gains && "lost")}>
        ${gains ? "+" : "−"}${dollars(last.paid)}
      </span>
    `
  );
}

/** The offer to solve, and for someone at the stage its button and the guess box. @param {StageProps<ConfluxScene>} props */
function Extra(props) {
  const { view } = props.scene;
  const left = useSecondsToSolve(view);
  useTicks(Math.ceil(left));
  if (view.over) return null;
  const category =
    view.categories.length === 1 ? [categoryName(view.categories[0], view.pack)] : [];
  const facts = joinWithDots(...category, tn("{n} pair left", "{n} pairs left", view.pairs_left));
  const offer = html`
    <p
      class=${classes("solve tv-solve", left < 3 && "hurry")}
      style=${{ "--left": left / view.solve_seconds }}
    >
      <span>${t("Solve for {bonus}?", { bonus: dollars(view.bonus) })}</span>
      <span class="countdown" role="timer">${Math.ceil(left)}</span>
    </p>
  `;
  const own = html`
    <${Host} ...${props} />
  `;
  return html`
    ${props.move ? own : left > 0 && offer}
    ${
      !left &&
      !(props.move && view.guessing) &&
      html`
        <p class="tv-facts">${facts}</p>
      `
    }
  `;
}
