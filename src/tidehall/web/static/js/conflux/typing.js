// Playing CONFLUX by typing moves.

import { MoveBox } from "../game/move-box.js";
import { actingSeat, headline, ownSeats } from "../game/players.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { boardInWords, openAlready } from "./words.js";

/** @param {StageProps<ConfluxScene>} props */
export function TypedMoves({ scene: { view, turn }, busy, move }) {
  const help = t("A number from 1 to 25 picks that square, S solves, and ? tells the whole board.");
  /** @param {string} line @param {number} [enteredIn] */
  function onLine(line, enteredIn) {
    const square = /^\d+$/.test(line) ? Number(line) : 0;
    const solves = ["s", "solve", t("solve")].includes(line);
    if (!line || line === "?") return boardInWords(view);
    if (!solves && !(square >= 1 && square <= view.letters.length)) return help;
    // At one screen, a pick typed while a miss shows must not become the other player's.
    const theirs = ownSeats(view).length > 1 && enteredIn !== turn;
    if (theirs || actingSeat(view) === undefined) return `${t("Not played.")} ${headline(view)}.`;
    if (view.guessing) return t("Give your guess first, or pass.");
    if (solves && view.offer_seconds === null) return t("You can solve only just after a match.");
    if (!solves && !view.legal.includes(square)) return openAlready(square);
    move?.(solves ? { action: "solve" } : { action: "pick", square });
  }
  return html`
    <${MoveBox}
      seq=${view.seq}
      busy=${busy}
      turn=${turn}
      help=${help}
      example="7"
      onLine=${onLine}
    />
  `;
}
