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
  const form = useRef(/** @type {HTMLElement | null} */ (null));
  const cramped = useCramped();
  useLayoutEffect(() => {
    const focusedBefore = document.activeElement;
    input.current?.focus();
    return () =>
      focusedBefore instanceof HTMLInputElement && focusedBefore.focus({ preventScroll: true });
  }, []);
  // When the keyboard has gone, the usual layout is back, with the box wherever that puts it.
  useLayoutEffect(() => {
    if (!cramped) form.current?.scrollIntoView({ block: "nearest" });
  }, [cramped]);
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    if (/[\p{L}\p{N}]/u.test(text)) return move({ action: "guess", text });
    // A question mark reads out the letters, as in the move box. It is not sent as a guess.
    setText("");
    announce(words.lettersSoFar(view));
  };
  return html`
    <form class=${classes("guess", cramped && "cramped")} ref=${form} onSubmit=${submit}>
      <p class="letters-so-far" id="letters-so-far">${words.lettersInWords(view.letters)}</p>
      <input
        type="text"
        ref=${input}
        value=${text}
        required
        maxlength=${words.MAX_GUESS_LENGTH}
        aria-label=${t("Your guess")}
        aria-describedby="letters-so-far"
        placeholder=${t("Type the whole phrase")}
        autocomplete="off"
        enterkeyhint="go"
        onInput=${(/** @type {Event} */ event) => setText(inputValue(event))}
      />
      <div class="buttons">
        <button class="button primary">${t("That’s my answer")}</button>
        <button type="button" class="button" onClick=${() => move({ action: "guess", text: "" })}>
          ${t("Pass")}
        </button>
      </div>
      <p class="hint">
        ${view.deadlines.length ? t("The move clock waits 20 seconds, and then runs on.") : t("Take your time.")}${" "}${t("Capitals, spaces and punctuation do not matter.")}
      </p>
    </form>
  `;
}
