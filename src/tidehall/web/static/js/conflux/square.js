// One square: a numbered panel with a prize on its back, and two cells of the phrase behind it.

import { dollars, t } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";

/** @param {{face: Face}} props */
function FaceOf({ face: { card, take } }) {
  if (card === "wild")
    return html`
      <span class="face wild">
        <b>★</b>
        <small>${t("WILD")}</small>
      </span>
    `;
  if (card !== "take" && card !== "half")
    return html`
      <span class="face"><b>${dollars(Number(card))}</b></span>
    `;
  return html`
    <span class="face take">
      <small>${t("TAKE")}</small>
      <b>${take ? dollars(take) : t("HALF")}</b>
    </span>
  `;
}

/**
 * The props of a square's element.
 * @param {{number: number, face?: Face, cells?: string | null, step?: ConfluxScene["step"]}} square
 */
export function squareProps({ number, face, cells, step }) {
  const open = typeof cells === "string";
  return {
    class: classes(
      "square",
      open && "open",
      face && (step === "closing" ? "" : "up"),
      face && step,
    ),
    style: { "--order": number },
    children: html`
      <span class="cells">
        ${
          open &&
          [...cells].map(
            (cell) => html`
              <span class=${classes(cell !== " " && "letter")}>${cell}</span>
            `,
          )
        }
      </span>
      <span class="panel">
        <span class="number">${number}</span>
        ${
          face &&
          html`
            <${FaceOf} face=${face} />
          `
        }
      </span>
    `,
  };
}
