// The time until the next puzzles.

import { useSecondsUntil } from "../lib/countdown.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** Such as 07:04:09. @param {number} seconds */
const clockFace = (seconds) =>
  [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");

/** Screen readers do not read a timer's changes aloud. @param {{at: string}} props */
export const NextPuzzles = ({ at }) => html`
  <p class="next-puzzles" role="timer">
    <span>${t("Next puzzles in")}</span>
    <strong>${clockFace(useSecondsUntil(at) ?? 0)}</strong>
  </p>
`;
