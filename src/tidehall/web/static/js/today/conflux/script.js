// A move of the day's CONFLUX as scenes. Nobody else needs a look, so the next move cuts any short.

import { FLIP_MS, GATHERING_MS, OPENING_MS, REVEALING_MS } from "../../conflux/script.js";
import { lettersSoFar, openedInWords, squareInWords } from "../../conflux/words.js";
import { CHEERING } from "../../game/finale.js";
import { t } from "../../lib/i18n.js";
import { preferences } from "../../lib/preferences.js";
import { prefersReducedMotion } from "../../lib/ui.js";
import * as words from "./words.js";

/** @typedef {import("./words.js").Board} Board */
/**
 * @typedef {Omit<ConfluxScene, "view" | "money"> & {view: Board, closing?: Face[]}} SoloScene
 */

const MATCH_MS = 650;

/**
 * @param {Board | undefined} before @param {Board} view
 * @param {SoloScene} [shown] What is on the screen, whose faces may still have to turn back.
 * @returns {SoloScene[]}
 */
export function script(before, view, shown) {
  const faces = view.last === "pick" && !view.over ? view.faces : [];
  /** @type {SoloScene} */
  const final = { view, faces, letters: view.letters };
  if (!before) return [final];
  if (view.over) return ended(final);
  const closing = shown?.step ? shown.faces : [];
  const turned = view.faces.slice(before.last === "pick" ? before.faces.length : 0);
  const said = turned.map(squareInWords);
  const showing = { ...final, faces: view.faces, closing };
  switch (view.last) {
    case "pick":
      return [{ ...showing, sound: "flip", say: said.join(" "), hold: FLIP_MS }, final];
    case "miss": {
      const say = [...said, t("No match.")].join(" ");
      const hold = FLIP_MS + preferences.get().missSeconds * 1000;
      return [
        { ...showing, step: "miss", sound: "miss", say, hold, glance: FLIP_MS },
        { ...final, closing: view.faces, hold: FLIP_MS },
        final,
      ];
    }
    case "match": {
      const news = [t("A match!"), openedInWords(before, view), lettersSoFar(view)];
      const say = [...said, ...news, words.howToGuess(view)].join(" ");
      return [
        { ...showing, letters: before.letters, step: "match", sound: "match", say, hold: MATCH_MS },
        { ...final, faces: view.faces, step: "opening", hold: OPENING_MS },
        final,
      ];
    }
    default:
      return [{ ...final, sound: "wrong", say: `${words.wrong(view)} ${words.score(view)}` }];
  }
}

/** @param {SoloScene} final @returns {SoloScene[]} */
function ended(final) {
  const solved = final.view.state === "solved";
  const say = words.ending(final.view);
  if (prefersReducedMotion()) return [{ ...final, sound: solved ? "fanfare" : "wrong", say }];
  const shared = { ...final, skippable: true };
  return [
    { ...shared, finale: "revealing", sound: solved ? "match" : "wrong", say, hold: REVEALING_MS },
    { ...shared, finale: "gathering", sound: "gather", hold: GATHERING_MS },
    ...(solved ? [{ ...shared, ...CHEERING }] : []),
    final,
  ];
}
