// Opening a record from a file, which the house checks and turns into views.

import { post, Refusal } from "../api.js";
import { t } from "../i18n.js";
import { Icon } from "../parts/icons.js";
import { useAction } from "../requests.js";
import { navigate } from "../router.js";
import { signal } from "../signal.js";
import { keep, recall } from "../tab-memory.js";
import { html } from "../ui.js";

/** The record that this tab has open. */
export const openedRecord = signal(/** @type {object | null} */ (recall("record")));

/** @param {File} file */
async function open(file) {
  try {
    openedRecord.set((await post("/replays", file)).record);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const values = { file: file.name, number: error.move ?? 0, cause: error.message };
    throw new Error(
      error.move
        ? t("{file} has an illegal move, number {number}. {cause}", values)
        : t("{file} cannot be opened. {cause}", values),
    );
  }
  navigate("/replay");
  keep("record", openedRecord.get());
}

export function OpenRecord() {
  const act = useAction();
  /** @param {Event} event */
  const chosen = async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    const file = input.files?.[0];
    if (file) await act(() => open(file));
    input.value = "";
  };
  return html`
    <label class="button quiet">
      <${Icon} name="upload" />
      ${t("Open a record")}
      <input class="unseen" type="file" accept=".json,.txt,application/json" onChange=${chosen} />
    </label>
  `;
}
