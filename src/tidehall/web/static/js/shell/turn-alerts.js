// Telling a player on any page that it is their turn somewhere.

import { turns } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { pageTitle } from "../lib/router.js";
import { html, useEffect } from "../lib/ui.js";

/** A link to a live game whose clock is running for this player. @param {{address: string}} props */
export function TurnAlert({ address }) {
  const turn = turns
    .use()
    .find((each) => each.due && !each.table && !address.includes(each.game_id));
  return html`
    <div class="turn-alert" role="status">
      ${
        turn &&
        html`
          <a class="button primary" href="/games/${turn.game_id}">
            ${t("It is your turn in a live game")}
          </a>
        `
      }
    </div>
  `;
}

/** The tab's title counts the turns that are due, on whatever page it is. */
export function TabTitle() {
  const due = turns.use().filter((turn) => turn.due).length;
  const title = pageTitle.use() || (due ? t("Your turn") : "");
  useEffect(() => {
    document.title = `${due ? `(${due}) ` : ""}${title ? `${title} · ` : ""}Tidehall`;
  }, [due, title]);
  return null;
}
