// The line to share, and the button that hands it on.

import { Icon } from "../components/icons.js";
import { toast } from "../components/toast.js";
import { t } from "../lib/i18n.js";
import { classes, html, useRef } from "../lib/ui.js";

const hasSheet = () => "share" in navigator;

/** The children stand beside the button. @param {{text: string, primary: boolean, children?: Children}} props */
export function Share({ text, primary, children }) {
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  const press = async () => {
    if (hasSheet() && (await offerToSheet(text))) return;
    const copied = await copy(text, /** @type {HTMLElement} */ (shown.current));
    toast(copied ? t("Copied.") : t("It is selected: copy it from there."));
  };
  return html`
    <div class="today-share">
      <button type="button" class=${classes("button", primary && "primary")} onClick=${press}>
        <${Icon} name="share" />
        ${hasSheet() ? t("Share") : t("Copy to share")}
      </button>
      ${children}
      <p class="today-line" ref=${shown}>${text}</p>
    </div>
  `;
}

/** Whether the device's Share sheet opened. @param {string} text */
const offerToSheet = (text) =>
  navigator.share({ text }).then(
    () => true,
    // The first is a sheet that was closed unused, the second one that is open already.
    ({ name }) => name === "AbortError" || name === "InvalidStateError",
  );

/** @param {string} text @param {HTMLElement} shown The element that holds the text. */
async function copy(text, shown) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP, which a house on a LAN uses, has no clipboard API.
    getSelection()?.selectAllChildren(shown);
    return document.execCommand("copy");
  }
}
