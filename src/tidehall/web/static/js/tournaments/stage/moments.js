// What has only just happened, which a view of the tournament does not say. A screen that is opened
// later does not show it again.

import { announce } from "../../lib/announce.js";
import { playSound } from "../../lib/sounds.js";
import { useEffect, useRef, useState } from "../../lib/ui.js";
import { isUnfinished } from "../progress.js";
import { roundInWords } from "../words.js";
import { SHEET_MS } from "./sheet.js";

/** Shorter than the shortest break. */
const RESULT_MS = 6000;
/** The pairings of more than this may take a second page. */
const PLAYERS_ON_A_PAGE = 24;

/** @typedef {Map<number, {first: number, last: number}>} PlacesBefore Those who are level share several. */

/** The ids of the games that ended a moment ago. @param {Tournament} tournament @returns {string[]} */
export function useJustEnded({ rounds }) {
  const games = rounds.at(-1)?.games ?? [];
  const [, redraw] = useState({});
  // The games that this screen has seen unfinished, until their result has been shown.
  const followed = useRef(/** @type {Set<string>} */ (new Set())).current;
  const timers = useRef(/** @type {Map<string, number>} */ (new Map())).current;
  for (const game of games.filter(isUnfinished)) followed.add(game.id);
  const ended = games
    .filter((game) => !isUnfinished(game) && followed.has(game.id))
    .map((game) => game.id);
  useEffect(() => {
    for (const id of ended.filter((each) => !timers.has(each))) {
      const forget = () => {
        followed.delete(id);
        timers.delete(id);
        redraw({});
      };
      timers.set(id, setTimeout(forget, RESULT_MS));
    }
  }, [ended.join()]);
  useEffect(() => () => timers.forEach(clearTimeout), []);
  return ended;
}

/** Whether the round was paired a moment ago. It is greeted with a sound. @param {Tournament} tournament */
export function useNewRound(tournament) {
  const { round, players } = tournament;
  const [introduced, setIntroduced] = useState(round);
  useEffect(() => {
    if (round === introduced) return;
    playSound("match");
    announce(roundInWords(tournament));
    const pages = players > PLAYERS_ON_A_PAGE ? 2 : 1;
    const timer = setTimeout(() => setIntroduced(round), pages * SHEET_MS);
    return () => clearTimeout(timer);
  }, [round]);
  return round !== introduced;
}

/**
 * Each player's places at the end of the round before, by their number, if this screen saw that.
 * @param {Tournament} tournament @returns {PlacesBefore}
 */
export function usePlacesBefore({ round, rounds, standings }) {
  const afterRound = useRef(/** @type {Map<number, PlacesBefore>} */ (new Map())).current;
  /** @param {number} first */
  const shared = (first) => ({
    first,
    last: first + standings.filter((each) => each.place === first).length - 1,
  });
  if (rounds.at(-1)?.over)
    afterRound.set(round, new Map(standings.map(({ number, place }) => [number, shared(place)])));
  return afterRound.get(round - 1) ?? new Map();
}
