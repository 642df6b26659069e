// The board in a game: picking squares.

import { Grid } from "../components/grid.js";
import { useEscapeToSkip } from "../game/finale.js";
import { headline } from "../game/players.js";
import { announce } from "../lib/announce.js";
import { t } from "../lib/i18n.js";
import { classes, html, useEffect, useRef } from "../lib/ui.js";
import { Finale } from "./finale.js";
import { useMovingOn } from "./moving-on.js";
import { squareProps } from "./square.js";
import { openAlready, squareInWords } from "./words.js";

const SIDE = 5;

/** @param {StageProps<ConfluxScene>} props */
export function Board(props) {
  const { scene, busy, skip, move, marks } = props;
  const { view } = scene;
  const turn = useRef({ first: 0, second: 0 });
  const latest = useRef({ view, busy });
  latest.current = { view, busy };
  const frame = useMovingOn(props);
  useEscapeToSkip(skip);

  // A quick second pick is queued behind the first. A third is not: it could be the opponent's.
  useEffect(() => {
    if (busy) return;
    const { first, second } = turn.current;
    turn.current = { first: 0, second: 0 };
    const picked = scene.faces.map((face) => face.square);
    if (picked.join() === String(first) && view.legal.includes(second)) pick(second);
  }, [busy, view.seq]);

  /** @param {number} square */
  function pick(square) {
    if (scene.finale) return skip();
    if (!move) return;
    if (!view.legal.includes(square)) {
      const why = view.legal.length ? openAlready(square) : `${headline(view)}.`;
      return busy || announce(why);
    }
    const { first, second } = turn.current;
    if (first) {
      if (!second && square !== first) turn.current.second = square;
    } else if (!busy) {
      if (!scene.faces.length) turn.current.first = square;
      move({ action: "pick", square }).then(() => {
        // If the pick was refused, forget it.
        if (latest.current.view === view && !latest.current.busy) turn.current.first = 0;
      });
    }
  }

  return html`
    <${Squares}
      scene=${scene}
      legal=${busy || !move ? [] : view.legal}
      pick=${pick}
      marks=${marks}
      frame=${frame}
    >
      <${Finale} scene=${scene} />
    <//>
  `;
}

/**
 * The squares in their frame. The children lie over them once the game is over and they are open.
 * `scene.closing` has prizes that turn back while the next ones turn up. `frame` has the frame's props.
 * @param {{scene: Pick<ConfluxScene, "faces" | "letters" | "step" | "finale"> &
 *   {view: {over: boolean}, closing?: Face[]}, legal: number[], pick: (square: number) => void,
 *   marks?: StageProps<ConfluxScene>["marks"], frame?: object, children: Children}} props
 */
export function Squares({ scene, legal, pick, marks, frame, children }) {
  const { view } = scene;

  /** @param {number} x @param {number} y */
  function cell(x, y) {
    const number = y * SIDE + x + 1;
    const isHere = (/** @type {Face} */ each) => each.square === number;
    const up = scene.faces.find(isHere);
    const face = up ?? scene.closing?.find(isHere);
    const step = up ? scene.step : "closing";
    const cells = scene.letters[number - 1];
    return {
      ...squareProps({ number, face, cells, step }),
      "aria-label": label(number, cells, step === "closing" ? undefined : face),
      "aria-disabled": !legal.includes(number),
      "data-square": number,
      "data-mark": marks?.[number],
      onClick: () => pick(number),
    };
  }

  const lit = scene.step === "match" || ["revealing", "cheering"].includes(scene.finale ?? "");
  const inWords = view.over && !scene.step && scene.finale !== "revealing";
  return html`
    <div class=${classes("marquee", lit && "lit")} ...${frame}>
      <div
        class=${classes("conflux-board", view.over && "revealed")}
        style=${{ "--columns": SIDE }}
      >
        <${Grid} width=${SIDE} height=${SIDE} label=${t("Squares")} cell=${cell} />
        ${inWords && children}
      </div>
    </div>
  `;
}

/** @param {number} number @param {string | null} cells @param {Face} [face] */
function label(number, cells, face) {
  if (cells === null) return face ? squareInWords(face) : t("Square {number}", { number });
  const letters = cells.replaceAll(" ", "") || t("no letters");
  return t("Square {number}, open: {letters}", { number, letters });
}
