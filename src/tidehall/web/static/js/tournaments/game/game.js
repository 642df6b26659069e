// What a tournament adds to the page of one of its games.

import { Icon } from "../../components/icons.js";
import { useFetched } from "../../lib/fetching.js";
import { t } from "../../lib/i18n.js";
import { html, useRef } from "../../lib/ui.js";
import { useTournament } from "../following.js";
import { roundInWords, tournamentPath } from "../words.js";

export { Appointment } from "./appointment.js";
export { CalledOff, Next } from "./ending.js";

/**
 * The line that names the tournament, and below it the page. It has its height from the start.
 * @param {{view: View, children: (place: import("./ending.js").Place) => Children}} props
 */
export function InTournament({ view, children }) {
  const place = usePlace(view);
  const { id, tournament, round } = place;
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
    ${children(place)}
  `;
}

/** @param {View} view @returns {import("./ending.js").Place} */
function usePlace(view) {
  const id = view.event?.split(":")[1] ?? "";
  const { tournament } = useTournament(id, { brief: true });
  /** @param {Tournament | undefined} from */
  const roundIn = (from) =>
    from?.rounds.find(({ games }) => games.some((one) => one.id === view.id));
  const latest = roundIn(tournament);
  const known = useRef(latest);
  // A brief view has only the latest round. A whole room must not ask for more when one is paired.
  const seenToEnd = view.over && known.current && known.current.round !== tournament?.round;
  const path = tournament && !latest && !seenToEnd ? `/tournaments/${id}` : null;
  const whole = useFetched(path, { version: view.revision }).data;
  if (latest || whole) known.current = latest ?? roundIn(whole);
  const round = known.current;
  const table = round?.games.find((one) => one.id === view.id);
  return { id, tournament, round, table, replaced: Boolean(whole && !round) };
}
