// The screen of the day's CONFLUX: the board, with the score above it and the guess beside it.

import { Squares } from "../../conflux/board.js";
import { Progress } from "../../conflux/progress.js";
import { openAlready } from "../../conflux/words.js";
import { useEscapeToSkip } from "../../game/finale.js";
import { StageLayout, useBoardInView } from "../../game/layout.js";
import { MoveBox } from "../../game/move-box.js";
import { announce } from "../../lib/announce.js";
import { t } from "../../lib/i18n.js";
import { html, useRef } from "../../lib/ui.js";
import { Afterwards } from "../afterwards.js";
import { useToday } from "../day.js";
import { NewDay } from "../new-day.js";
import { Advice } from "./advice.js";
import { Finale, Result } from "./ending.js";
import { HowToPlay } from "./how-to-play.js";
import { usePlaying } from "./playing.js";
import { Tally } from "./tally.js";
import { tried, wholeBoard } from "./words.js";

/** @param {{first: import("./script.js").Board, onDayOver: (refusal: Error) => void}} props */
export function Screen({ first, onDayOver }) {
  const playing = usePlaying(first, onDayOver);
  const { scene, busy, skip } = playing;
  const { view } = scene;
  const guessBox = useRef(/** @type {HTMLInputElement | null} */ (null));
  const today = useToday().data?.date;
  const old = Boolean(today && today > view.date);
  useEscapeToSkip(skip);
  useBoardInView(true);

  /** @param {number} square */
  function pick(square) {
    if (view.over) skip();
    else if (view.legal.includes(square)) playing.pick(square);
    else announce(openAlready(square));
  }

  /** A covered square is the next pick, and anywhere else turns a miss back. @param {MouseEvent} event */
  function moveOn({ target }) {
    if (!view.over && !(/** @type {Element} */ (target).closest("[aria-disabled=false]"))) skip();
  }

  const help = t("A number from 1 to 25 picks that square, S solves, and ? tells the whole board.");
  /** @param {string} line */
  function onLine(line) {
    const square = /^\d+$/.test(line) ? Number(line) : 0;
    if (!line || line === "?") return wholeBoard(view);
    if (["s", "solve", t("solve")].includes(line)) {
      if (!view.may_guess) return t("You can solve only just after a match.");
      guessBox.current?.focus();
    } else if (!(square >= 1 && square <= view.letters.length)) return help;
    else if (!view.legal.includes(square)) return openAlready(square);
    else playing.pick(square);
  }

  const top = html`
    <${Tally} board=${view} old=${old}>
      ${
        old &&
        !view.over &&
        html`
          <${NewDay} />
        `
      }
    <//>
  `;
  const board = html`
    <${Squares} scene=${scene} legal=${view.legal} pick=${pick} frame=${{ onClick: moveOn }}>
      <${Finale} scene=${scene} />
    <//>
  `;
  return html`
    <${StageLayout} game="solo" top=${top} board=${board}>
      ${
        view.over
          ? html`
              <${Result} scene=${scene} fresh=${!first.over} />
              <${Afterwards} game="conflux" date=${view.date} />
            `
          : html`
              <${Advice} scene=${scene} input=${guessBox} pick=${pick} guess=${playing.guess} />
              <${Progress} scene=${view.may_guess ? { view, letters: [] } : scene} />
              ${
                view.wrong_guesses.length > 0 &&
                html`
                  <p class="solo-tried hint">${tried(view)}</p>
                `
              }
              <${MoveBox} seq=${view.seq} busy=${busy} help=${help} example="7" onLine=${onLine} />
              <${HowToPlay} first=${first} />
            `
      }
    <//>
  `;
}
