// All the visitor's games, unfinished and finished, and opening a game file.

import { Paged } from "../components/paged.js";
import { Empty } from "../components/states.js";
import { OpenRecord } from "../game/open-record.js";
import { alerts, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html, useState } from "../lib/ui.js";
import { GameCard } from "../lobby/game-card.js";
import { FinishedGames } from "../players/finished-games.js";

const POLL_MS = 15_000;
const IN_A_PAGE = 12;

export default function YourGames() {
  useTitle(t("Your games"));
  const account = me.use();
  const [discards, setDiscards] = useState(0);
  // Alerts change when a game online begins or ends.
  const version = `${discards} ${alerts.use().map(({ kind }) => kind)}`;
  const list = { size: IN_A_PAGE, poll: POLL_MS, version };
  const none = t("Games that you finish are kept here, move by move.");
  /** @param {View[]} games @param {number} _ @param {Api["OwnGames"]} reply */
  const unfinished = (games, _, { rounds }) => html`
    <section class="game-list">
      <h2>${t("Unfinished games")}</h2>
      <ul>
        ${games.map(
          (view) => html`
            <${GameCard}
              key=${view.id}
              view=${view}
              round=${rounds[view.id]}
              onDiscard=${() => setDiscards(discards + 1)}
            />
          `,
        )}
      </ul>
    </section>
  `;
  return html`
    <div class="page-heading">
      <h1>${t("Your games")}</h1>
      <${OpenRecord} />
    </div>
    ${
      account
        ? html`
            <${Paged} ...${list} path="/games?order=urgent" field="games" empty=${null}>
              ${unfinished}
            <//>
            <${FinishedGames} ...${list} title=${t("Finished games")} empty=${none} />
          `
        : html`
            <${Empty}>${none}<//>
          `
    }
  `;
}
