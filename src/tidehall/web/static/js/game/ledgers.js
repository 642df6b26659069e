// Which scores a page shows: the house's, or the visitor's own.

import { house, me } from "../house.js";
import { t } from "../i18n.js";
import { GameHeading, Switch } from "../parts/frame.js";
import { Empty } from "../parts/states.js";
import { useTitle } from "../router.js";
import { html } from "../ui.js";

/**
 * @param {{game: GameKind, ledger?: string, shared: string[][],
 *   children: (ledger: string) => Children}} props `shared` names the house's ledgers.
 */
export function ScoresPage({ game, ledger, shared, children }) {
  useTitle(t("Scores"));
  const account = me.use();
  const shown = house.public ? (ledger ?? shared[0][0]) : "own";
  const options = [...shared, ["own", t("My screen")]];
  return html`
    <${GameHeading} title=${t("Scores")} section="scores" game=${game}>
      ${
        house.public &&
        html`
          <${Switch}
            label=${t("Whose scores")}
            base="/scores/${game}"
            current=${shown}
            options=${options}
          />
        `
      }
    <//>
    ${
      shown === "own" && !account
        ? html`
            <${Empty}>${t("Games at your screen or with a bot are scored here, for you alone.")}<//>
          `
        : children(shown)
    }
  `;
}
