import { PlayerLink } from "../../components/player-link.js";
import { useFetched } from "../../lib/fetching.js";
import { html } from "../../lib/ui.js";

/** Who sits at a table. A member's name leads to their page. @param {{table: Table}} props */
export function SeatedNames({ table: { game_id, players, challenger } }) {
  const path = game_id && `/games/${game_id}/ratings`;
  /** @type {Api["SeatRating"][] | undefined} */
  const members = useFetched(path, { version: players.join() }).data?.players;
  const first = players.findIndex(Boolean);
  return players.map(
    (name, seat) =>
      name &&
      html`
        ${seat > first && ", "}
        <${PlayerLink}
          name=${name}
          member=${seat === challenger || members?.[seat].name === name}
        />
      `,
  );
}
