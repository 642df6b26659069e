// What the shows at the end of both games share. Each game's script lays out its own scenes.
// A show lasts at most 7 seconds and holds nothing back: the result's buttons are there from its
// start. With reduced motion, or for a game that was already over, only its last scene is shown.

import { html, prefersReducedMotion, useEffect } from "../lib/ui.js";
import { Confetti } from "./confetti.js";
import { ownSeats } from "./players.js";

/** The last scene of every finale. It lasts until the confetti has fallen. */
export const CHEERING = /** @type {const} */ ({
  finale: "cheering",
  skippable: true,
  sound: "fanfare",
  hold: 2600,
});

/** Whether the game has ended before the viewer's eyes. @param {View | undefined} before @param {View} view */
export const hasFinale = (before, view) =>
  view.over && before?.over === false && !prefersReducedMotion();

/** Whether the show has come far enough for the winner to be named. @param {Scene & {step?: string}} scene */
export const winnerIsOut = ({ view, step, finale }) =>
  view.over && !step && (!finale || finale === "cheering");

/** Confetti for the winner and for those who watch, but not for who lost. @param {{view: View}} props */
export function WinnersConfetti({ view }) {
  const own = ownSeats(view);
  return (
    view.winners.some((seat) => !own.length || own.includes(seat)) &&
    html`
      <${Confetti} />
    `
  );
}

/** @param {() => void} skip */
export function useEscapeToSkip(skip) {
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => event.key === "Escape" && skip();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
