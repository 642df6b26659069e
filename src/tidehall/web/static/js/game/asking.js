// Requests that may end an unfinished game or a reign. The server says what, and this asks first.

import { Icon } from "../components/icons.js";
import { askFirst } from "../components/question.js";
import { Refusal, request } from "../lib/api.js";
import { currentPath } from "../lib/house-path.js";
import { dollars, formatList, t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** @param {{name: string, total: number}} props */
export const ReignEnds = ({ name, total }) => html`
  <p class="reign-ends">
    <${Icon} name="crown" />
    ${t("{name}’s winning streak ends at {total}.", { name, total: dollars(total) })}
  </p>
`;

/**
 * @param {string} method @param {string} path @param {object} [body]
 * @param {string} [label] Of the button that says yes.
 * @param {string} [mayEnd] The id of a game about which there is no need to ask.
 */
export async function requestAsking(
  method,
  path,
  body,
  label = t("Start the new game"),
  mayEnd = "",
) {
  let agreed = mayEnd;
  for (;;) {
    try {
      return await request(
        method,
        `${path}${path.includes("?") ? "&" : "?"}may_end=${agreed}`,
        body,
      );
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "would_end") throw error;
      const { ends } = error;
      const title = ends.some((loss) => loss.champion)
        ? t("End the winning streak?")
        : t("Discard the game?");
      await askFirst({ title, label, content: ends.map(lossInWords) });
      agreed = ends.map((loss) => loss.game_id).join();
    }
  }
}

/** @param {Loss} loss */
function lossInWords({ game_id, players, discarded, champion }) {
  const values = { players: formatList(players) };
  const address = `/games/${game_id}`;
  return html`
    ${
      champion &&
      html`
        <${ReignEnds} name=${players[champion.seat]} total=${champion.total} />
      `
    }
    ${
      discarded &&
      html`
        <p>${t("The unfinished game between {players} will be discarded.", values)}</p>
      `
    }
    ${
      address !== currentPath() &&
      html`
        <p><a href=${address}>${t("Go back to that game instead")}</a></p>
      `
    }
  `;
}
