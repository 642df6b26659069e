// The guess that someone who is not playing may send after each match, and what came of it.

import { useAction } from "../../components/action.js";
import { inputValue } from "../../components/fields.js";
import { Icon } from "../../components/icons.js";
import { toast } from "../../components/toast.js";
import { useCramped } from "../../conflux/above-keyboard.js";
import { MAX_GUESS_LENGTH } from "../../conflux/words.js";
import { announce, useAnnounced } from "../../lib/announce.js";
import { Refusal } from "../../lib/api.js";
import { t, tn } from "../../lib/i18n.js";
import { storedInTab, storeInTab, useDraft } from "../../lib/tab-storage.js";
import { classes, html, useEffect, useRef } from "../../lib/ui.js";

/** The house tells only of right guesses, so the tab notes in which game it has guessed. */
const GUESSED_IN = "party guessed in";

/**
 * The field is never disabled or replaced, since that would close the keyboard: the next guess can
 * be typed while it cannot be sent yet.
 * @param {{party: Party, act: import("../connection.js").Act}} props
 */
export function PrivateGuess({ party, act }) {
  const { you, game_id } = party;
  const [text, setText] = useDraft(`private guess ${game_id}`);
  // The guess that last got no reply.
  const [unanswered, setUnanswered] = useDraft(`unanswered guess ${game_id}`);
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const cramped = useCramped();
  const run = useAction();
  useEffect(() => {
    if (!you.has_guessed) return;
    storeInTab(GUESSED_IN, game_id);
    // It may be only the reply that was lost.
    if (text === unanswered) setText("");
    setUnanswered("");
  }, [you.has_guessed, unanswered]);
  const unsent = Boolean(unanswered && text) && you.may_guess;
  const state = unsent ? t("Your guess is not sent yet. Press Send again.") : stateInWords(party);
  const icon = unsent ? "warning" : you.may_guess ? "bulb" : you.has_guessed ? "quote" : "clock";
  useAnnounced(you.may_guess || you.has_guessed ? state : "");

  async function send() {
    try {
      await act("POST", "/guesses", { text, game_id });
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "offline") throw error;
      setUnanswered(text);
      throw new Error(t("No connection. Try again in a moment."));
    }
    setUnanswered("");
    storeInTab(GUESSED_IN, game_id);
    if (input.current?.value !== text) return;
    setText("");
    // Put the keyboard away, to show the whole board again.
    if (cramped) input.current.blur();
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (!you.may_guess) return toast(t("You can send a guess after the next match."));
    if (text.trim()) return run(send);
    input.current?.focus();
    announce(t("Type the whole phrase"));
  }

  return html`
    <form class=${classes("guess phone-guess", cramped && "cramped")} onSubmit=${submit}>
      <p
        id="guess-state"
        class=${classes(you.has_guessed && "sent", you.may_guess && "open", unsent && "unsent")}
      >
        <${Icon} name=${icon} />
        ${state}
      </p>
      <div>
        <input
          type="text"
          ref=${input}
          value=${text}
          maxlength=${MAX_GUESS_LENGTH}
          aria-label=${t("Your private guess")}
          aria-describedby="guess-state"
          placeholder=${t("Your private guess")}
          autocomplete="off"
          enterkeyhint="send"
          onInput=${(/** @type {Event} */ event) => setText(inputValue(event))}
        />
        <button
          class="button primary"
          aria-disabled=${!you.may_guess}
          onMouseDown=${(/** @type {Event} */ event) => event.preventDefault()}
        >
          ${t("Send")}
        </button>
      </div>
    </form>
  `;
}

/** @param {Party} party */
function stateInWords({ you, on_stage }) {
  if (you.has_guessed) return t("Sent! Nobody learns if it is right until the game ends.");
  if (you.may_guess) return t("Know the phrase? You have one guess until the next match.");
  return on_stage?.round
    ? t("You can send a guess after the next match.")
    : t("After the first match you can guess the phrase here.");
}

/** @param {{party: Party}} props */
export function GuessResult({ party: { on_stage, you, game_id } }) {
  const points = on_stage?.right_guesses.find((each) => each.name === you.name)?.points;
  const wrong = game_id && storedInTab(GUESSED_IN) === game_id;
  const text = points
    ? tn("Your guess was right: {n} point!", "Your guess was right: {n} points!", points)
    : (wrong && t("Your guess was not right this time.")) || "";
  useAnnounced(text);
  return (
    text &&
    html`
      <p class=${classes("phone-verdict", Boolean(points) && "right")}>${text}</p>
    `
  );
}
