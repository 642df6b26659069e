// Opening a record from a file. The server checks it and turns it into views.

import { useAction } from "../components/action.js";
import { Icon } from "../components/icons.js";
import { post, Refusal } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { signal } from "../lib/signal.js";
import { storedInTab, storeInTab } from "../lib/tab-storage.js";
import { html } from "../lib/ui.js";

/** The record that this tab has open. */
export const openedRecord = signal(/** @type {object | null} */ (storedInTab("record")));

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
  storeInTab("record", openedRecord.get());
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
      <input
        class="visually-hidden"
        type="file"
        accept=".json,.txt,application/json"
        onChange=${chosen}
      />
    </label>
  `;
}
