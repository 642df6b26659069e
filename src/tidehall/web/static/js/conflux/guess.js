import { inputValue } from "../components/fields.js";
import { announce } from "../lib/announce.js";
import { t } from "../lib/i18n.js";
import { useDraft } from "../lib/tab-storage.js";
import { classes, html, useLayoutEffect, useRef } from "../lib/ui.js";
import { useCramped } from "./above-keyboard.js";
import * as words from "./words.js";

/** @param {{view: ConfluxView, move: (move: Move) => void}} props */
export function Guess({ view, move }) {
  const [text, setText] = useDraft(`guess ${view.id} ${view.seq}`);
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    const focusedBefore = document.activeElement;
    input.current?.focus();
    return () =>
      focusedBefore instanceof HTMLInputElement && focusedBefore.focus({ preventScroll: true });
  }, []);
  return html`
    <${GuessForm}
      letters=${view.letters}
      input=${input}
      text=${text}
      setText=${setText}
      onGuess=${() => move({ action: "guess", text })}
      placeholder=${t("Type the whole phrase")}
      inView=${true}
    >
      <div class="buttons">
        <button class="button primary">${t("That’s my answer")}</button>
        <button type="button" class="button" onClick=${() => move({ action: "guess", text: "" })}>
          ${t("Pass")}
        </button>
      </div>
      <p class="hint">
        ${view.deadlines.length ? t("The move clock waits 20 seconds, and then runs on.") : t("Take your time.")}${" "}${t("Capitals, spaces and punctuation do not matter.")}
      </p>
    <//>
  `;
}

/**
 * The open letters and the box, which stay above a phone's keyboard. The children follow the box.
 * Unless `inView` is set, the page is scrolled to the form only while the box has the focus.
 * @param {{letters: (string | null)[], input: {current: HTMLInputElement | null}, text: string,
 *   setText: (text: string) => void, onGuess: () => void, placeholder: string, inView: boolean,
 *   children: Children}} props
 */
export function GuessForm(props) {
  const { letters, input, text, setText, onGuess, placeholder, inView, children } = props;
  const form = useRef(/** @type {HTMLElement | null} */ (null));
  const cramped = useCramped();
  // When the keyboard has gone, the usual layout is back, with the box wherever that puts it.
  useLayoutEffect(() => {
    const wanted = inView || document.activeElement === input.current;
    if (wanted && !cramped) form.current?.scrollIntoView({ block: "nearest" });
  }, [cramped]);
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    if (/[\p{L}\p{N}]/u.test(text)) return onGuess();
    // A question mark reads out the letters, as in the move box. It is not sent as a guess.
    setText("");
    announce(words.lettersSoFar({ letters }));
  };
  return html`
    <form class=${classes("guess", cramped && "cramped")} ref=${form} onSubmit=${submit}>
      <p class="letters-so-far" id="letters-so-far">${words.lettersInWords(letters)}</p>
      <input
        type="text"
        ref=${input}
        value=${text}
        required
        maxlength=${words.MAX_GUESS_LENGTH}
        aria-label=${t("Your guess")}
        aria-describedby="letters-so-far"
        placeholder=${placeholder}
        autocomplete="off"
        enterkeyhint="go"
        onInput=${(/** @type {Event} */ event) => setText(inputValue(event))}
      />
      ${children}
    </form>
  `;
}
