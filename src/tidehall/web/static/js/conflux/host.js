// The game show host's card: what is happening, the SOLVE PUZZLE button, and advice.

import { focusBoard } from "../components/grid.js";
import { Warning } from "../components/warning.js";
import { actingSeat, headline, nameOf } from "../game/players.js";
import { dollars, t } from "../lib/i18n.js";
import { html, useEffect, useLayoutEffect, useRef } from "../lib/ui.js";
import { useCountdownAnnounced, useSecondsToSolve } from "./countdown.js";
import { Guess } from "./guess.js";
import { SolveButton } from "./solve-button.js";
import * as words from "./words.js";

/** @param {StageProps<ConfluxScene>} props */
export function Host({ scene, move }) {
  const { view } = scene;
  const ownTurn = move && actingSeat(view) !== undefined;
  const left = useSecondsToSolve(view);
  const offered = Boolean(ownTurn) && left > 0;
  const guessing = ownTurn && view.guessing;
  useCountdownAnnounced(offered ? Math.ceil(left) : 0, view.seq);
  const solve = () => move?.({ action: "solve" });

  useSolveKey(offered, solve);

  // When the focused button or guess box disappears, move the focus to the board.
  const hadControls = useRef(false);
  useLayoutEffect(() => {
    if (hadControls.current && !offered && !guessing && document.activeElement === document.body)
      focusBoard();
    hadControls.current = offered || Boolean(guessing);
  }, [offered, guessing]);

  // On a short screen the card may be out of view, and there are only ten seconds to read it.
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (offered || guessing) card.current?.scrollIntoView({ block: "nearest" });
  }, [offered, guessing, scene.step]);

  const warning = (offered || guessing) && scene.step !== "match" && words.warning(view);
  return html`
    <section class="host card" ref=${card} onMouseDown=${guessing ? keepKeyboard : undefined}>
      <h2>${hostLine(scene)}</h2>
      ${
        guessing &&
        html`
          <${Guess} view=${view} move=${move} />
        `
      }
      ${
        offered &&
        html`
          <${SolveButton} left=${left} total=${view.solve_seconds} onClick=${solve} />
        `
      }
      ${
        warning &&
        html`
          <${Warning}>${warning}<//>
        `
      }
      ${
        !guessing &&
        html`
          <p class=${offered && view.pairs_left === 1 ? "last-pair" : "hint"}>
            ${advice(scene, offered)}
          </p>
        `
      }
    </section>
  `;
}

/** The key S, outside fields and dialogs. @param {boolean} offered @param {() => void} solve */
export function useSolveKey(offered, solve) {
  useEffect(() => {
    if (!offered) return;
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const inFieldOrDialog = /** @type {Element} */ (event.target).closest("input, dialog");
      if (event.key.toLowerCase() !== "s" || inFieldOrDialog || event.ctrlKey || event.metaKey)
        return;
      event.preventDefault();
      solve();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [offered]);
}

/** A press beside the guess box must not close the keyboard. @param {MouseEvent} event */
export function keepKeyboard(event) {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
}

/** @param {ConfluxScene} scene */
function hostLine({ view, step }) {
  const { last } = view;
  if (last && (step === "miss" || step === "closing")) {
    return t("No match for {name}.", { name: nameOf(view, last.seat) });
  }
  if (last?.kind === "match") return words.matchInWords(view, last);
  if (last?.kind === "wrong") return words.wrongInWords(view, last);
  if (last?.kind === "solve") return t("{name} is solving.", { name: nameOf(view, last.seat) });
  return headline(view);
}

/** @param {ConfluxScene} scene @param {boolean} offered */
function advice({ view, step, faces }, offered) {
  const seat = actingSeat(view);
  if (offered && view.pairs_left === 1) return words.lastPairChoice(view);
  if (offered)
    return t("Know the phrase? It pays {bonus}. Or keep picking.", { bonus: dollars(view.bonus) });
  if (step === "miss" || step === "closing") return t("Remember them!");
  if (step || !view.due.length) return "";
  if (seat === undefined) return t("Watch, and remember what turns up.");
  return faces.length
    ? afterFirstPick(faces)
    : t("Pick a square, {name}.", { name: nameOf(view, seat) });
}

/** What to do in a half-made turn. @param {Face[]} faces */
export function afterFirstPick(faces) {
  if (faces.length > 1) return t("Another wild card! Keep picking.");
  return faces[0].card === "wild"
    ? t("A wild card matches whichever square you pick next.")
    : t("Now find its twin.");
}
