import { Icon } from "../../components/icons.js";
import { t } from "../../lib/i18n.js";
import { html, useState } from "../../lib/ui.js";

/** It is open on a board that is new, and stays as it is during play. @param {{first: import("./script.js").Board}} props */
export function HowToPlay({ first }) {
  const [open, setOpen] = useState(!first.picks);
  /** @param {Event} event */
  const toggled = (event) => setOpen(/** @type {HTMLDetailsElement} */ (event.target).open);
  return html`
    <details class="solo-help card" open=${open} onToggle=${toggled}>
      <summary>${t("How to play")}</summary>
      <ol>
        <li>
          ${t("Turn up two squares. If they match, they open and show letters of a phrase. A wild card matches anything.")}
        </li>
        <li>
          ${t("After each match you may guess the phrase once. Read its letters like a book, and skip the gaps: they are not spaces.")}
        </li>
        <li>
          ${t("Each square that you pick counts 1, and a wrong guess {cost}. The lowest score is best, and the money does not count.", { cost: first.wrong_guess_cost })}
        </li>
      </ol>
      <a href="/learn/conflux">
        <${Icon} name="bulb" />
        ${t("First time? Learn it in a minute")}
      </a>
    </details>
  `;
}
