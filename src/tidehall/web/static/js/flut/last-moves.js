import { Emblem } from "../game/emblem.js";
import { PlayerName, resignationInBrief } from "../game/players.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { gains } from "./words.js";

/** @param {{view: FlutView}} props */
export const LastMoves = ({ view }) => html`
  <section class="last-moves card">
    <h2>${t("Last moves")}</h2>
    ${
      !view.recent.length &&
      html`
        <p class="hint">${t("None yet.")}</p>
      `
    }
    <ol reversed start=${view.seq}>
      ${view.recent
        .slice(-6)
        .reverse()
        .map(
          (played, back) => html`
            <li key=${view.seq - back}>
              <span class="move-number">${view.seq - back}</span>
              <${Emblem} seat=${played.seat} />
              <${PlayerName} view=${view} seat=${played.seat} />
              <span class="hint">${gains(played)}</span>
              <strong>${played.bucket ?? resignationInBrief(view, played.seat)}</strong>
            </li>
          `,
        )}
    </ol>
  </section>
`;
