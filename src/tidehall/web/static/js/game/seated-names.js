// The names in a list of games or tables. A member's leads to their page.

import { PlayerLink } from "../components/player-link.js";
import { useFetched } from "../lib/fetching.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { Face } from "./opponents.js";

/**
 * @param {{id: string | null, rated: boolean, players: {name: string | null, bot?: string | null}[]}} props
 */
export function SeatedNames({ id, rated, players }) {
  // Only members sit in a rated game, so most lists need not ask.
  const path = id && !rated ? `/games/${id}/ratings` : null;
  /** @type {Api["SeatRating"][] | undefined} */
  const members = useFetched(path, { version: JSON.stringify(players) }).data?.players;
  const first = players.findIndex(({ name }) => name);
  return players.map(
    ({ name, bot }, seat) =>
      name &&
      html`
        ${seat > first && ", "}
        <span class="seated-face"><${Face} level=${bot} /></span>
        <${PlayerLink} name=${name} member=${rated || members?.[seat].name === name} />
        ${bot === "program" && ` (${t("bot")})`}
      `,
  );
}

/** @param {{table: Table}} props */
export const NamesAtTable = ({ table: { game_id, rated, players } }) => html`
  <${SeatedNames} id=${game_id} rated=${rated} players=${players.map((name) => ({ name }))} />
`;
