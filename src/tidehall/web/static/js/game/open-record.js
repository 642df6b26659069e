// Opening a record from a file. The server checks it and turns it into views.

import { useAction } from "../components/action.js";
import { Dialog } from "../components/dialog.js";
import { Icon } from "../components/icons.js";
import { post, Refusal } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { signal } from "../lib/signal.js";
import { storedInTab, storeInTab } from "../lib/tab-storage.js";
import { html, useRef, useState } from "../lib/ui.js";
import { forgetMove } from "./kept-move.js";

/** The record that this tab has open. */
export const openedRecord = signal(/** @type {object | null} */ (storedInTab("record")));

/** @param {File} file */
async function open(file) {
  try {
    openedRecord.set((await post("/replays", file)).record);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const cause =
      error.code === "too_large" ? t("It is too large to be a game file.") : error.message;
    const values = { file: file.name, number: error.move ?? 0, cause };
    throw new Error(
      error.move
        ? t("{file} has an illegal move, number {number}. {cause}", values)
        : t("{file} cannot be opened. {cause}", values),
    );
  }
  forgetMove();
  navigate("/replay");
  storeInTab("record", openedRecord.get());
}

export function OpenRecord() {
  const [problem, setProblem] = useState("");
  const act = useAction(setProblem);
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const close = () => setProblem("");
  const chooseAnother = () => {
    close();
    chooser.current?.click();
  };
  /** @param {Event} event */
  const chosen = async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    const file = input.files?.[0];
    close();
    if (file) await act(() => open(file));
    input.value = "";
  };
  return html`
    <label class="button quiet">
      <${Icon} name="upload" />
      ${t("Open a game file")}
      <input
        class="visually-hidden"
        type="file"
        ref=${chooser}
        accept=".json,.txt,application/json"
        onChange=${chosen}
      />
    </label>
    ${
      problem &&
      html`
        <${Dialog} title=${t("Open a game file")} onClose=${close}>
          <div class="form">
            <p class="record-problem" role="alert">${problem}</p>
            <p class="hint">${t("After a game, “Download game file” saves one.")}</p>
            <div class="buttons">
              <button class="button primary" onClick=${chooseAnother}>
                ${t("Choose another file")}
              </button>
            </div>
          </div>
        <//>
      `
    }
  `;
}
