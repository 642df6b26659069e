// Asking for a party's four letters.

import { useAction } from "../../components/action.js";
import { inputValue } from "../../components/fields.js";
import { get, Refusal } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { navigate } from "../../lib/router.js";
import { html, useLayoutEffect, useRef, useState } from "../../lib/ui.js";
import { placeAt } from "../guest.js";
import { phonePath } from "../host/paths.js";
import { AUTOCORRECT_OFF } from "./keyboards.js";

// As in the server's `house/parties/codes.py`.
const LETTERS = "BCDFGHJKMPQRSTVXZ";
const LENGTH = 4;
const MAX_TYPED = 200;

/** Without spaces and punctuation. A pasted link to a party will do too. @param {string} typed */
function codeIn(typed) {
  const linked = /\/party\/(\w+)/i.exec(typed)?.[1];
  return (linked ?? typed).toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Why no party's code begins like this, or nothing. @param {string} code */
function mistakeIn(code) {
  const letter = [...code].find((each) => !LETTERS.includes(each));
  if (letter) return t("No code has “{letter}” in it. Look at the big screen again.", { letter });
  if (code.length > LENGTH) return t("A code has four letters.");
  return new Set(code).size < code.length ? t("No code has the same letter twice.") : "";
}

/** @param {Refusal} refusal @param {string} code */
export function whyNotFound(refusal, code) {
  if (refusal.code === "too_many")
    return t(
      "Too many wrong codes were tried from here. Scan the QR code on the big screen instead.",
    );
  if (refusal.code !== "not_found") return refusal.message;
  return (
    mistakeIn(code) || t("No party has the code {code}. Look at the big screen again.", { code })
  );
}

/** The house is asked once, when the fourth letter is there. */
export function CodeForm() {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const act = useAction(setProblem);
  useLayoutEffect(() => input.current?.focus(), []);

  /** @param {string} code */
  async function enter(code) {
    try {
      // A party's own guests are let in even when their address has tried too many codes.
      if (!placeAt(code)?.token) await get(`/parties/${code}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return setProblem(whyNotFound(error, code));
    }
    navigate(phonePath(code));
  }

  /** @param {Event} event */
  function type(event) {
    const code = codeIn(inputValue(event));
    setTyped(inputValue(event));
    if (code === codeIn(typed)) return;
    setProblem(mistakeIn(code));
    if (code.length === LENGTH && !mistakeIn(code)) act(() => enter(code));
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const code = codeIn(typed);
    const mistake = mistakeIn(code) || (code.length < LENGTH ? t("A code has four letters.") : "");
    setProblem(mistake);
    if (!mistake) act(() => enter(code));
  }

  return html`
    <form class="form phone-form card" onSubmit=${submit}>
      <label class="field">
        <span class="label">${t("The four letters on the big screen")}</span>
        <input
          type="text"
          class="phone-code-field"
          ref=${input}
          value=${typed}
          maxlength=${MAX_TYPED}
          placeholder="····"
          aria-invalid=${Boolean(problem)}
          autocomplete="off"
          autocorrect=${AUTOCORRECT_OFF}
          autocapitalize="characters"
          spellcheck=${false}
          enterkeyhint="go"
          onInput=${type}
        />
      </label>
      <p class="problem" role="alert">${problem}</p>
      <div class="buttons"><button class="button primary">${t("Continue")}</button></div>
    </form>
  `;
}
