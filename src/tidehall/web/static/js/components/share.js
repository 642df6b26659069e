// Handing a text or a link on: by the device's Share sheet where there is one, and by copying.

import { t } from "../lib/i18n.js";
import { classes, html, useEffect, useRef, useState } from "../lib/ui.js";
import { Icon } from "./icons.js";

const COPIED_MS = 3000;

/**
 * @typedef {object} Props
 * @property {string} text What Copy copies.
 * @property {{current: HTMLElement | null}} shown The element that shows that text.
 * @property {ShareData} [forSheet] What the Share sheet gets. Without it there is only Copy.
 * @property {boolean} [primary] Whether the first button is the page's main one.
 */

/** It says itself how copying went, since a toast would lie behind a dialog. @param {Props} props */
export function ShareButtons({ text, shown, forSheet, primary = true }) {
  const sheetIsOpen = useRef(false);
  const [outcome, setOutcome] = useState({ copied: false, trouble: "" });
  useEffect(() => {
    if (!outcome.copied) return;
    const timer = setTimeout(() => setOutcome({ ...outcome, copied: false }), COPIED_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  /** @param {string} trouble What to say even if copying works. */
  const copy = async (trouble) => {
    const copied = await toClipboard(text, shown.current);
    setOutcome({ copied, trouble: copied ? trouble : t("It is selected: copy it from there.") });
  };
  const share = async () => {
    if (sheetIsOpen.current) return;
    sheetIsOpen.current = true;
    const opened = await openSheet(forSheet);
    sheetIsOpen.current = false;
    if (!opened) await copy(t("Sharing did not work, so it was copied instead."));
  };
  const hasSheet = Boolean(forSheet) && "share" in navigator;
  return html`
    <div class="share-buttons">
      ${
        hasSheet &&
        html`
          <button type="button" class=${classes("button", primary && "primary")} onClick=${share}>
            <${Icon} name="share" />
            ${t("Share")}
          </button>
        `
      }
      <button
        type="button"
        class=${classes("button", primary && !hasSheet && "primary")}
        onClick=${() => copy("")}
      >
        ${outcome.copied ? t("Copied") : t("Copy")}
      </button>
      <p role="status" class=${outcome.trouble ? "hint" : "visually-hidden"}>
        ${outcome.trouble || (outcome.copied && t("Copied"))}
      </p>
    </div>
  `;
}

/** Whether the sheet opened. @param {ShareData | undefined} data */
async function openSheet(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The first is a sheet that was closed unused, the second one that is open already.
    return ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name);
  }
}

/** If it fails, the text stays selected. @param {string} text @param {HTMLElement | null} shown */
async function toClipboard(text, shown) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP, which a house on a LAN uses, has no clipboard API.
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    if (shown instanceof HTMLInputElement) shown.select();
    else if (shown) getSelection()?.selectAllChildren(shown);
    const copied = document.execCommand("copy");
    if (copied) focused?.focus();
    return copied;
  }
}
