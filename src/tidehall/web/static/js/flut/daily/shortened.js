import { number, t } from "../../lib/i18n.js";
import { html, useState } from "../../lib/ui.js";

/**
 * The start of a long list, and a button for the rest.
 * @template T
 * @param {{items: T[], first: number, children: (shown: T[]) => Children}} props
 */
export function Shortened({ items, first, children }) {
  const [whole, setWhole] = useState(false);
  return html`
    ${children(whole ? items : items.slice(0, first))}
    ${
      items.length > first &&
      html`
        <button class="button quiet" aria-expanded=${whole} onClick=${() => setWhole(!whole)}>
          ${whole ? t("Show fewer") : t("Show all {count}", { count: number(items.length) })}
        </button>
      `
    }
  `;
}
