// The frame of a scores page, with its switch between the house's scores and the visitor's own.

import { LinkSwitch } from "../components/link-switch.js";
import { Empty, Loading } from "../components/states.js";
import { useFetched } from "../lib/fetching.js";
import { house, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { GameHeading } from "./heading.js";
import { LadderLink } from "./ladder.js";

/** @typedef {{path: (ledger: string) => string, field: string}} MainList */

/** The league is of both games, so it stands beside them. Only a house with BBSes has one. */
export const leagueTab = () => (house.boards ? [["boards", t("BBS league")]] : []);

/**
 * @param {{game: GameKind, ledger?: string, shared: string[][], list: MainList,
 *   children: (ledger: string) => Children}} props `shared` names the house's ledgers.
 */
export function ScoresPage({ game, ledger, shared, list, children }) {
  useTitle(t("Scores"));
  const account = me.use();
  const named = house.public ? ledger : "own";
  const candidates = named ? [] : [...shared.map(([name]) => name), ...(account ? ["own"] : [])];
  const firstInUse = useFirstInUse(candidates, list);
  const shown = named ?? firstInUse;
  if (!shown)
    return html`
      <${Loading} />
    `;
  const options = [...shared, ["own", t("Local and computer")]];
  const ladder = html`
    <${LadderLink} game=${game} />
  `;
  return html`
    <${GameHeading} title=${t("Scores")} section="scores" game=${game} more=${leagueTab()} />
    ${
      house.public &&
      html`
        <div class="buttons">
          <${LinkSwitch}
            label=${t("Which scores")}
            base="/scores/${game}"
            current=${shown}
            options=${options}
          />
        </div>
      `
    }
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

/**
 * The first of up to three ledgers whose main list has an entry, or else the first.
 * @param {string[]} ledgers @param {MainList} list
 * @returns {string | undefined} Nothing until that is known.
 */
function useFirstInUse(ledgers, { path, field }) {
  const [first, second, third] = ledgers.map(path);
  const replies = [
    useFetched(first ?? null),
    useFetched(second ?? null),
    useFetched(third ?? null),
  ];
  if (!ledgers.every((_, n) => replies[n].data || replies[n].error)) return undefined;
  return ledgers.find((_, n) => replies[n].data?.[field].length) ?? ledgers[0];
}
