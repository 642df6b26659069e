// Who has joined a tournament that has not started.

import { useAction } from "../../components/action.js";
import { Icon, IconButton } from "../../components/icons.js";
import { PlayerLink } from "../../components/player-link.js";
import { Empty } from "../../components/states.js";
import { t } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { removePlayer } from "./removing.js";
import { nameInText } from "./words.js";

/** @import { Acting } from "./types.d.ts" */

/** @param {Acting & {directing: boolean}} props */
export function Entrants({ tournament, send, directing }) {
  const act = useAction();
  const { standings, you, status } = tournament;
  return html`
    <section class="card tournament-entrants">
      <h2>${t("Who has joined")}</h2>
      ${
        !standings.length &&
        html`
          <${Empty}>${status === "open" ? t("Nobody has joined yet.") : t("Nobody had joined.")}<//>
        `
      }
      <ol>
        ${standings.map(
          (player) => html`
            <li key=${player.number} class=${classes(player.number === you.number && "own")}>
              <span><${PlayerLink} name=${player.name} /></span>
              ${
                player.bot &&
                html`
                  <${Icon} name="bot" label=${t("Bot")} />
                `
              }
              ${
                directing &&
                status === "open" &&
                player.number !== you.number &&
                html`
                  <${IconButton}
                    icon="close"
                    label=${t("Remove {name}", { name: nameInText(player.name) })}
                    onClick=${() => act(() => removePlayer(send, player))}
                  />
                `
              }
            </li>
          `,
        )}
      </ol>
    </section>
  `;
}
