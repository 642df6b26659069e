// The card beside the day's board: what has just happened, what to do, and the box for a guess.

import { focusBoard } from "../../components/grid.js";
import { Warning } from "../../components/warning.js";
import { GuessForm } from "../../conflux/guess.js";
import { afterFirstPick, keepKeyboard, useSolveKey } from "../../conflux/host.js";
import { showsALetter } from "../../conflux/words.js";
import { announce, useAnnounced } from "../../lib/announce.js";
import { t } from "../../lib/i18n.js";
import { useDraft } from "../../lib/tab-storage.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../lib/ui.js";
import * as words from "./words.js";

/**
 * @typedef {object} Props
 * @property {import("./script.js").SoloScene} scene
 * @property {{current: HTMLInputElement | null}} input The guess box, while there is one.
 * @property {(square: number) => void} pick
 * @property {(text: string) => Promise<"made" | "repeated" | undefined>} guess
 */

/** @param {Props} props */
export function Advice(props) {
  const { view } = props.scene;
  const [heading, hint] = lines(props.scene);
  const warning = words.nearLimit(view);
  useAnnounced(warning);
  return html`
    <section
      class=${classes("host card", view.last === "wrong" && "wrong")}
      onMouseDown=${view.may_guess ? keepKeyboard : undefined}
    >
      <h2>${heading}</h2>
      ${
        view.may_guess
          ? html`
              <${Guess} ...${props} />
            `
          : html`
              <p class="hint">${hint}</p>
            `
      }
      ${
        warning &&
        html`
          <${Warning}>${warning}<//>
        `
      }
    </section>
  `;
}

/** @param {Props["scene"]} scene @returns {string[]} A heading, and a hint unless one may guess. */
function lines({ view, step }) {
  if (view.last === "wrong") return [words.wrong(view), t("Your next match earns another guess.")];
  if (!view.pairs_left) return [words.howToGuess(view)];
  if (view.last === "match")
    return [showsALetter(view) ? t("A match! Care to guess?") : t("A match, but no letters there")];
  if (view.last === "pick")
    return [t("Pick another square"), aboutTake(view.faces) || afterFirstPick(view.faces)];
  if (step === "miss") {
    const remember = t("Remember them, and pick again when you are ready.");
    return [t("No match."), aboutTake(view.faces) || remember];
  }
  if (view.last) return [t("Pick a square"), t("Each match uncovers letters and earns a guess.")];
  return [t("Pick a square"), t("Match pairs to uncover a phrase. Solve it in few picks.")];
}

/** To a newcomer, TAKE $300 looks like a loss, and like the twin of $300. @param {Face[]} faces */
const aboutTake = (faces) =>
  faces.some(({ card }) => card === "take" || card === "half")
    ? t("TAKE costs nothing here. It matches its twin, or a wild card.")
    : "";

/** The box takes the focus only when asked, or a phone's keyboard would open at every match. @param {Props} props */
function Guess({ scene: { view, letters }, input, pick, guess }) {
  const [text, setText] = useDraft(`daily guess ${view.date}`);
  const [repeated, setRepeated] = useState("");
  const cleared = !view.pairs_left;
  useSolveKey(true, () => input.current?.focus());
  useFocusReturned();
  useLayoutEffect(() => {
    if (cleared) input.current?.focus();
  }, [cleared]);

  async function onGuess() {
    // No phrase is this short, so it is a square's number from someone who plays by typing.
    if (/^\s*\d\d?\s*$/.test(text) && view.legal.includes(Number(text))) {
      setText("");
      return pick(Number(text));
    }
    const result = await guess(text);
    if (result === "made") setText("");
    if (result !== "repeated") return;
    setRepeated(text);
    announce(triedAlready());
  }

  const blank = !showsALetter(view);
  const cost = view.wrong_guess_cost;
  const hint = cleared
    ? t("Guess until you have it. Each wrong guess adds {cost}.", { cost })
    : blank
      ? t("No clues yet, so keep picking. A wrong guess adds {cost}.", { cost })
      : t("A wrong guess adds {cost}. Not sure? Keep picking.", { cost });
  return html`
    <${GuessForm}
      letters=${blank ? [] : letters}
      input=${input}
      text=${text}
      setText=${setText}
      onGuess=${onGuess}
      placeholder=${t("The whole phrase")}
      inView=${false}
    >
      <div class="buttons">
        <button class=${classes("button", !blank && "primary")}>${t("Guess")}</button>
      </div>
      ${
        text && text === repeated
          ? html`
              <p class="solo-note">${triedAlready()}</p>
            `
          : html`
              <p class="hint">${hint}</p>
            `
      }
    <//>
  `;
}

const triedAlready = () => t("You have tried that already. It cost you nothing this time.");

/** If the form goes with the focus in it, that returns to the move box or else to the board. */
function useFocusReturned() {
  const atFirst = useRef(document.activeElement).current;
  useLayoutEffect(
    () => () => {
      if (!document.activeElement?.closest(".guess")) return;
      if (atFirst instanceof HTMLInputElement) atFirst.focus({ preventScroll: true });
      else focusBoard();
    },
    [],
  );
}
