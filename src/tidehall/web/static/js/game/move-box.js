// A box to type moves and questions into, for the keyboard and for screen readers.

import { inputValue } from "../components/fields.js";
import { Icon } from "../components/icons.js";
import { announce } from "../lib/announce.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useId, useState } from "../lib/ui.js";

/**
 * `onLine` gets each line in lower case, with the turn in which it was typed, and may return an answer.
 * @param {{seq: number, turn?: number, busy: boolean, help: string, example: string,
 *   onLine: (line: string, turn?: number) => string | undefined}} props
 */
export function MoveBox({ seq, turn, busy, help, example, onLine }) {
  const [text, setText] = useState("");
  const [answer, setAnswer] = useState("");
  // Lines that are entered during an animation are queued until it ends.
  const [entered, setEntered] = useState(/** @type {[string, number | undefined][]} */ ([]));
  const helpId = useId();
  useEffect(() => setAnswer(""), [seq]);
  useEffect(() => {
    if (busy || !entered.length) return;
    setEntered((lines) => lines.slice(1));
    const reply = onLine(...entered[0]) ?? "";
    setAnswer(reply);
    if (reply) announce(reply);
  }, [busy, entered]);
  /** @param {Event} event */
  const type = (event) => {
    setText(inputValue(event));
    setAnswer("");
  };
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    setEntered((lines) => [...lines, [text.trim().toLowerCase(), turn]]);
    setText("");
  };
  return html`
    <form class="move-box" onSubmit=${submit}>
      <label>
        <${Icon} name="keyboard" />
        <input
          type="text"
          value=${text}
          maxlength="20"
          aria-label=${t("Type a move")}
          aria-describedby=${helpId}
          placeholder=${t("Type a move: {example}, or ?", { example })}
          autocomplete="off"
          autocapitalize="off"
          spellcheck=${false}
          enterkeyhint="go"
          onInput=${type}
        />
      </label>
      <p hidden id=${helpId}>${help}</p>
      ${
        answer &&
        html`
          <p class="answer">${answer}</p>
        `
      }
    </form>
  `;
}
