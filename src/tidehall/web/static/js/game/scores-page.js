// The frame of a scores page, with its switch between the house's scores and the visitor's own.

import { LinkSwitch } from "../components/link-switch.js";
import { Empty } from "../components/states.js";
import { house, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { GameHeading } from "./heading.js";
import { LadderLink } from "./ladder.js";

/** The league is of both games, so it stands beside them. Only a house with BBSes has one. */
export const leagueTab = () => (house.boards ? [["boards", t("BBS league")]] : []);

/**
 * @param {{game: GameKind, ledger?: string, shared: string[][],
 *   children: (ledger: string) => Children}} props `shared` names the house's ledgers.
 */
export function ScoresPage({ game, ledger, shared, children }) {
  useTitle(t("Scores"));
  const account = me.use();
  const shown = house.public ? (ledger ?? shared[0][0]) : "own";
  const options = [...shared, ["own", t("Local and computer")]];
  const ladder = html`
    <${LadderLink} game=${game} />
  `;
  return html`
    <${GameHeading} title=${t("Scores")} section="scores" game=${game} more=${leagueTab()}>
      ${
        house.public &&
        html`
          <${LinkSwitch}
            label=${t("Which scores")}
            base="/scores/${game}"
            current=${shown}
            options=${options}
          />
        `
      }
    <//>
    ${shown === "own" && ladder}
    ${
      shown === "own" && !account
        ? html`
            <${Empty}>
              ${t("Games at this screen or against the computer are listed here. Only you see them.")}
            <//>
          `
        : children(shown)
    }
    ${shown !== "own" && ladder}
  `;
}
