import { t } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";

/** @param {{left: number, total: number, onClick: () => void}} props The times are in seconds. */
export const SolveButton = ({ left, total, onClick }) => html`
  <button
    class=${classes("solve", left < 3 && "hurry")}
    onClick=${onClick}
    aria-keyshortcuts="S"
    style=${{ "--left": left / total }}
  >
    <span>${t("SOLVE PUZZLE")}</span>
    <span class="countdown" aria-hidden="true">${Math.ceil(left)}</span>
  </button>
`;

export const SolveButtonPicture = () => html`
  <span class="solve">
    <span>${t("SOLVE PUZZLE")}</span>
    <span class="countdown">7</span>
  </span>
`;
