// What a tournament adds to the page of one of its games.

import { Icon } from "../../components/icons.js";
import { ownSeats } from "../../game/players.js";
import { useFetched } from "../../lib/fetching.js";
import { t } from "../../lib/i18n.js";
import { html, useRef } from "../../lib/ui.js";
import { useTournament } from "../following.js";
import { isUnfinished } from "../progress.js";
import { roundInWords, tournamentPath } from "../words.js";
import { leftInWords } from "./outlook.js";

export { Appointment } from "./appointment.js";
export { CalledOff, Next } from "./ending.js";

/**
 * The line that names the tournament, and below it the page. It has its height from the start.
 * `view` is the game as it was first fetched.
 * @param {{view: View, children: (place: import("./outlook.js").Place) => Children}} props
 */
export function InTournament({ view, children }) {
  const place = usePlace(view);
  const { id, tournament, round } = place;
  // A bigger table plays on without them. At a game's end its card says this.
  const left =
    tournament && isUnfinished(place.table) && ownSeats(view).length > 0 && leftInWords(tournament);
  return html`
    <p class="tournament-line">
      <a href=${tournamentPath(id)}>
        <${Icon} name="crown" />
        <bdi>${tournament?.name ?? t("Tournament")}</bdi>
      </a>
      ${
        tournament &&
        round &&
        html`
          <span>${roundInWords({ ...tournament, round: round.round })}</span>
        `
      }
    </p>
    ${
      left &&
      html`
        <p class="notice has-left" role="status">${left}</p>
      `
    }
    ${children(place)}
  `;
}

/** @param {View} view @returns {import("./outlook.js").Place} */
function usePlace(view) {
  const id = view.event?.split(":")[1] ?? "";
  const { tournament } = useTournament(id, { brief: true });
  /** @param {Tournament | undefined} from */
  const roundIn = (from) =>
    from?.rounds.find(({ games }) => games.some((one) => one.id === view.id));
  const latest = roundIn(tournament);
  const known = useRef(latest);
  const tableIn = (/** @type {typeof latest} */ round) =>
    round?.games.find((one) => one.id === view.id);
  const awaited = isUnfinished(tableIn(known.current));
  // A brief view has only the latest round. A whole room must not ask for more when one is paired.
  const seenToEnd = known.current && !awaited && known.current.round !== tournament?.round;
  const path = tournament && !latest && !seenToEnd ? `/tournaments/${id}` : null;
  const whole = useFetched(path, { version: awaited && tournament?.revision }).data;
  if (latest || whole) known.current = latest ?? roundIn(whole);
  const round = known.current;
  const table = tableIn(round);
  const behind = !tournament || Boolean(path && !whole) || isUnfinished(table);
  return { id, tournament, round, table, replaced: Boolean(whole && !round), behind };
}
