// The host's desk: what is happening, SOLVE PUZZLE with its countdown, and the guess.

import { announce } from "../announce.js";
import { actingSeat, headline, nameOf } from "../game/players.js";
import { dollars, t, tn } from "../i18n.js";
import { typed } from "../parts/fields.js";
import { focusBoard } from "../parts/grid.js";
import { Icon } from "../parts/icons.js";
import { useDraft } from "../tab-memory.js";
import { classes, html, range, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import * as words from "./words.js";

const MAX_GUESS_LENGTH = 120;
const PAIRS = 11;
const TICK_MS = 100;
const ANNOUNCED_SECONDS = [15, 4];

/** @param {StageProps<ConfluxScene>} props */
export function Host({ scene, move }) {
  const { view } = scene;
  const ours = move && actingSeat(view) !== undefined;
  const left = useOfferLeft(view);
  const offered = Boolean(ours) && left > 0;
  const guessing = ours && view.guessing;
  useCountdownAnnounced(offered ? Math.ceil(left) : 0, view.seq);
  const solve = () => move?.({ action: "solve" });

  useEffect(() => {
    if (!offered) return;
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const elsewhere = /** @type {Element} */ (event.target).closest("input, dialog");
      if (event.key.toLowerCase() !== "s" || elsewhere || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      solve();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [offered]);

  // The button and the guess both vanish from under the focus, which would drop it to the page.
  const had = useRef(false);
  useLayoutEffect(() => {
    if (had.current && !offered && !guessing && document.activeElement === document.body)
      focusBoard();
    had.current = offered || Boolean(guessing);
  }, [offered, guessing]);

  // On a short screen, what must be read within ten seconds may be below the fold.
  const desk = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (offered || guessing) desk.current?.scrollIntoView({ block: "nearest" });
  }, [offered, guessing, scene.step]);

  /** The second click of a double click on the button lands where the guess has appeared. */
  const keepFocus = (/** @type {MouseEvent} */ event) => {
    if (guessing && !(event.target instanceof HTMLInputElement)) event.preventDefault();
  };

  const warning = (offered || guessing) && scene.step !== "match" && words.warning(view);
  return html`
    <section class="host card" ref=${desk} onMouseDown=${keepFocus}>
      <h2>${line(scene)}</h2>
      ${
        guessing &&
        html`
          <${Guess} view=${view} move=${move} />
        `
      }
      ${
        offered &&
        html`
          <button
            class=${classes("solve", left < 3 && "hurry")}
            onClick=${solve}
            aria-keyshortcuts="S"
            style=${{ "--left": left / view.solve_seconds }}
          >
            <span>${t("SOLVE PUZZLE")}</span>
            <span class="countdown" aria-hidden="true">${Math.ceil(left)}</span>
          </button>
        `
      }
      ${
        warning &&
        html`
          <p class="warning">
            <${Icon} name="warning" />
            ${warning}
          </p>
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

/** How far the board is cleared, and its open letters without the gaps. */
export function Progress(/** @type {{scene: ConfluxScene}} */ { scene: { view, letters } }) {
  const anyLetter = letters.some((cells) => cells?.trim());
  return html`
    <section class="so-far card">
      <p class="hint">
        ${tn("{n} pair left", "{n} pairs left", view.pairs_left)}
        <span class="pips" aria-hidden="true">
          ${range(PAIRS).map(
            (n) => html`
              <i class=${classes(n < view.pairs_left && "left")} />
            `,
          )}
        </span>
      </p>
      ${
        anyLetter &&
        html`
          <p class="letters-so-far">${words.lettersInWords(letters)}</p>
        `
      }
    </section>
  `;
}

/** The seconds left to press SOLVE PUZZLE, counted from when the view came. */
function useOfferLeft(/** @type {ConfluxView} */ view) {
  const [, setTicks] = useState(0);
  const since = (performance.now() - (view.arrived ?? 0)) / 1000;
  const left = view.arrived ? Math.max(0, (view.offer_seconds ?? 0) - since) : 0;
  useEffect(() => {
    if (!left) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [left > 0]);
  return left;
}

/** @param {number} left Whole seconds. @param {number} seq */
function useCountdownAnnounced(left, seq) {
  const before = useRef({ left, seq });
  useEffect(() => {
    const was = before.current;
    before.current = { left, seq };
    if (was.seq !== seq || !was.left) return;
    if (!left) announce(t("The time to solve is over. Pick on."));
    else if (ANNOUNCED_SECONDS.some((mark) => left <= mark && mark < was.left))
      announce(tn("{n} second left to solve.", "{n} seconds left to solve.", left));
  }, [left, seq]);
}

/** @param {ConfluxScene} scene */
function line({ view, step }) {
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
    return t("Know the phrase? It pays {bonus}. Or just pick on.", { bonus: dollars(view.bonus) });
  if (step === "miss" || step === "closing") return t("Remember them!");
  if (step || !view.due.length) return "";
  if (seat === undefined) return t("Watch, and remember what turns up.");
  if (!faces.length) return t("Pick a square, {name}.", { name: nameOf(view, seat) });
  if (faces.length > 1) return t("Another wild card! Pick on.");
  return faces[0].card === "wild"
    ? t("A wild card matches anything. Pick any square.")
    : t("Now find its twin.");
}

/** @param {{view: ConfluxView, move: (move: Move) => void}} props */
function Guess({ view, move }) {
  const [text, setText] = useDraft(`guess ${view.id} ${view.seq}`);
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    const came = document.activeElement;
    input.current?.focus();
    return () => came instanceof HTMLInputElement && came.focus({ preventScroll: true });
  }, []);
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    if (/[\p{L}\p{N}]/u.test(text)) return move({ action: "guess", text });
    // A question mark asks for the letters, as in the box for moves, and must not cost the guess.
    setText("");
    announce(words.lettersSoFar(view));
  };
  return html`
    <form class="guess" onSubmit=${submit}>
      <p class="letters-so-far" id="letters-so-far">${words.lettersInWords(view.letters)}</p>
      <input
        type="text"
        ref=${input}
        value=${text}
        required
        maxlength=${MAX_GUESS_LENGTH}
        aria-label=${t("Your guess")}
        aria-describedby="letters-so-far"
        placeholder=${t("Type the whole phrase")}
        autocomplete="off"
        enterkeyhint="go"
        onInput=${(/** @type {Event} */ event) => setText(typed(event))}
      />
      <div class="buttons">
        <button class="button primary">${t("That’s my answer")}</button>
        <button type="button" class="button" onClick=${() => move({ action: "guess", text: "" })}>
          ${t("Pass")}
        </button>
      </div>
      <p class="hint">
        ${view.deadlines.length ? t("The move clock runs on.") : t("Take your time.")}${" "}${t("Capitals, spaces and punctuation do not matter.")}
      </p>
    </form>
  `;
}
