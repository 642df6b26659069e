// A box to type moves and questions into, for the keyboard and for screen readers.

import { announce } from "../announce.js";
import { t } from "../i18n.js";
import { typed } from "../parts/fields.js";
import { Icon } from "../parts/icons.js";
import { html, useEffect, useId, useState } from "../ui.js";

/**
 * `obey` acts on a line in lower case, given the turn in which it was entered, and may answer.
 * @param {{seq: number, turn?: number, busy: boolean, help: string, example: string,
 *   obey: (line: string, turn?: number) => string | undefined}} props
 */
export function MoveBox({ seq, turn, busy, help, example, obey }) {
  const [text, setText] = useState("");
  const [answer, setAnswer] = useState("");
  // What is entered while a move is still being shown waits for it.
  const [entered, setEntered] = useState(/** @type {[string, number | undefined][]} */ ([]));
  const described = useId();
  useEffect(() => setAnswer(""), [seq]);
  useEffect(() => {
    if (busy || !entered.length) return;
    setEntered((lines) => lines.slice(1));
    const said = obey(...entered[0]) ?? "";
    setAnswer(said);
    if (said) announce(said);
  }, [busy, entered]);
  /** @param {Event} event */
  const type = (event) => {
    setText(typed(event));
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
          aria-describedby=${described}
          placeholder=${t("Type a move: {example}, or ?", { example })}
          autocomplete="off"
          autocapitalize="off"
          spellcheck=${false}
          enterkeyhint="go"
          onInput=${type}
        />
      </label>
      <p hidden id=${described}>${help}</p>
      ${
        answer &&
        html`
          <p class="answer">${answer}</p>
        `
      }
    </form>
  `;
}
