// Requests that may end an unfinished game or a reign. The server says what, and this asks first.

import { askFirst } from "../components/question.js";
import { Refusal, request } from "../lib/api.js";
import { dollars, formatList, t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** @param {string} name @param {number} total */
export const reignEnds = (name, total) =>
  t("{name}’s reign ends at {total}.", { name, total: dollars(total) });

/**
 * @param {string} method @param {string} path @param {object} [body]
 * @param {string} [label] Of the button that says yes.
 */
export async function requestAsking(method, path, body, label = t("Start the new game")) {
  let agreed = "";
  for (;;) {
    try {
      return await request(method, `${path}?may_end=${agreed}`, body);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "would_end") throw error;
      const { ends } = error;
      const title = ends.some((loss) => loss.champion)
        ? t("End the reign?")
        : t("Discard the game?");
      await askFirst({ title, label, content: ends.map(lossInWords) });
      agreed = ends.map((loss) => loss.game_id).join();
    }
  }
}

/** @param {Loss} loss */
function lossInWords({ game_id, players, discarded, champion }) {
  const values = { players: formatList(players) };
  return html`
    <p>
      ${discarded && t("The unfinished game between {players} will be discarded.", values)}${" "}
      <strong>${champion && reignEnds(players[champion.seat], champion.total)}</strong>
    </p>
    <p><a href="/games/${game_id}">${t("Go back to that game instead")}</a></p>
  `;
}
