// A move of CONFLUX as scenes. Between people only the finale can be skipped: both must get to see
// each prize. Against a bot a tap cuts a scene down to a glance.

import { CHEERING, hasFinale } from "../game/finale.js";
import { headline, nameOf } from "../game/players.js";
import { t, tn } from "../lib/i18n.js";
import { againstABot, isQuick, lookSeconds } from "./pace.js";
import * as words from "./words.js";

export const FLIP_MS = 320;
const MATCH_MS = 850;
export const OPENING_MS = 450;
const WRONG_MS = 500;
const BOT_PICK_MS = 700;
/** The least for a pick that stays up, and for anything else that a tap ends. */
const BRIEF_MS = 400;
const GLANCE_MS = 600;
export const REVEALING_MS = 1050;
export const GATHERING_MS = 1800;
export const COUNTING_MS = 1150;
const TOTAL_MS = 300;

/** The winner's money, or in a draw each player's. @param {ConfluxView} view */
export const prizeOf = (view) => view.money[view.winners[0] ?? 0];

/** @param {ConfluxView | undefined} before @param {ConfluxView} view @returns {ConfluxScene[]} */
export function script(before, view) {
  const { last } = view;
  /** @type {ConfluxScene} */
  const final = {
    view,
    turn: view.due[0],
    faces: last?.kind === "pick" ? last.faces : [],
    letters: view.letters,
    money: view.money,
  };
  if (!last || view.seq === before?.seq) return [final];
  if (last.kind === "miss")
    return [...missed(before ?? view, final, last), { ...final, say: `${headline(view)}.` }];
  if (before && view.over) return ended(before, final, last);
  if (!before || view.seq !== before.seq + 1) return [final];
  // A person takes their own time over the next move, but a bot's may be in line already.
  const byBot = againstABot(view) && Boolean(view.players[last.seat].bot);
  const beat = byBot ? { hold: isQuick() ? BRIEF_MS : BOT_PICK_MS, glance: BRIEF_MS } : {};
  switch (last.kind) {
    case "pick": {
      const say = last.faces.slice(-1).map(words.squareInWords)[0];
      return [{ ...final, ...beat, sound: "flip", say }];
    }
    case "match":
      return [...matched(before, final, last), final];
    case "solve":
      return [
        { ...final, ...beat, say: t("{name} is solving.", { name: nameOf(view, last.seat) }) },
      ];
    case "wrong": {
      const time = byBot ? look(view) : { hold: WRONG_MS };
      return [
        { ...final, ...time, sound: "wrong", say: words.wrongInWords(view, last) },
        { ...final, say: `${headline(view)}.` },
      ];
    }
    default:
      return [final];
  }
}

/** How long there is to take in a missed pair, or a bot's wrong guess. @param {ConfluxView} view */
function look(view) {
  const hold = 1000 * lookSeconds(view);
  return againstABot(view) ? { hold, glance: GLANCE_MS } : { hold: FLIP_MS + hold };
}

/**
 * @param {ConfluxView} before @param {ConfluxScene} final @param {LastMove} last
 * @returns {ConfluxScene[]}
 */
function missed(before, final, { faces, seat }) {
  // A view that is fetched later than two seconds after a miss no longer has its faces.
  if (!faces.length) return [];
  const say = `${words.squareInWords(faces[1])} ${t("No match.")}`;
  // A team's seat has gone to its next member already, but this is still the last one's move.
  const view = { ...final.view, players: before.players };
  return [
    { ...final, ...look(view), view, faces, turn: seat, step: "miss", sound: "miss", say },
    { ...final, view, faces, step: "closing", hold: FLIP_MS },
  ];
}

/**
 * @param {ConfluxView} before @param {ConfluxScene} final @param {LastMove} last
 * @returns {ConfluxScene[]}
 */
function matched(before, { view }, last) {
  const shown = before.last?.kind === "pick" ? before.last.faces.length : 0;
  const faces = last.faces.slice(shown).map(words.squareInWords);
  const shared = { view, turn: last.seat, faces: last.faces };
  return [
    {
      ...shared,
      letters: before.letters,
      money: before.money,
      step: "match",
      sound: "match",
      say: [...faces, words.matchInWords(view, last), words.openedInWords(before, view)].join(" "),
      hold: againstABot(view) && isQuick() ? GLANCE_MS : MATCH_MS,
      glance: againstABot(view) ? GLANCE_MS : undefined,
    },
    {
      ...shared,
      letters: view.letters,
      money: view.money,
      step: "opening",
      sound: last.paid ? "coins" : undefined,
      say: view.over ? undefined : offer(view),
      hold: OPENING_MS,
    },
  ];
}

/**
 * @param {ConfluxView} before @param {ConfluxScene} final @param {LastMove} last
 * @returns {ConfluxScene[]}
 */
function ended(before, final, last) {
  const { view } = final;
  const cleared = last.kind === "match";
  const lastPair = cleared && view.seq === before.seq + 1 ? matched(before, final, last) : [];
  const say = ending(view);
  if (!hasFinale(before, view)) return [...lastPair, { ...final, sound: "fanfare", say }];
  const shared = { ...final, skippable: true };
  const bonus = cleared ? 0 : last.paid;
  const beforeBonus = view.money.map((money, seat) => money - (seat === last.seat ? bonus : 0));
  /** @type {ConfluxScene[]} */
  const counting = [
    { ...shared, finale: "counting", sound: "count", hold: COUNTING_MS + TOTAL_MS },
  ];
  return [
    ...lastPair,
    {
      ...shared,
      money: beforeBonus,
      finale: "revealing",
      sound: view.outcome?.reason === "solved" ? "match" : "flip",
      say,
      hold: lastPair.length ? OPENING_MS : REVEALING_MS,
    },
    { ...shared, money: beforeBonus, finale: "gathering", sound: "gather", hold: GATHERING_MS },
    ...(prizeOf(view) ? counting : []),
    { ...shared, ...CHEERING },
    final,
  ];
}

/** @param {ConfluxView} view */
function offer(view) {
  const letters = words.lettersSoFar(view);
  if (!view.players[view.due[0]].yours) return letters;
  const choice = view.pairs_left === 1 ? words.lastPairChoice(view) : "";
  return [howToSolve(view.solve_seconds), words.warning(view), choice, letters].join(" ");
}

/** A touch screen has no key to name. @param {number} n */
function howToSolve(n) {
  if (document.activeElement?.closest(".move-box"))
    return tn(
      "{n} second to solve: type S and Enter.",
      "{n} seconds to solve: type S and Enter.",
      n,
    );
  return matchMedia("(pointer: coarse)").matches
    ? tn("{n} second left to solve.", "{n} seconds left to solve.", n)
    : tn("{n} second to solve: press S.", "{n} seconds to solve: press S.", n);
}

/** @param {ConfluxView} view */
const ending = (view) =>
  [
    words.endInWords(view),
    t("The phrase: {phrase}.", { phrase: view.phrase }),
    words.moneyInWords(view),
    `${headline(view)}.`,
  ].join(" ");
