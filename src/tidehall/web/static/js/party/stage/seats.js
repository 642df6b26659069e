import { Fit } from "../../big-screen/fit.js";
import { Icon } from "../../components/icons.js";
import { nameOf } from "../../game/players.js";
import { t } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { streakInWords } from "./words.js";

/**
 * Who plays, and how they stand.
 * @param {{view: View, party: Party, seats: StagedSeat[],
 *   lit: (number | undefined)[]}} props
 */
export const Seats = ({ view, party, seats, lit }) => html`
  <ul class="tv-seats" aria-label=${t("Scoreboard")} data-count=${seats.length}>
    ${seats.map(
      ({ score, emblem, out }, seat) => html`
        <li
          class=${classes(lit.includes(seat) && "lit", Boolean(out) && "out")}
          aria-current=${lit.includes(seat)}
          data-seat=${emblem ? seat : undefined}
        >
          ${emblem}
          <${Fit}>
            <b><bdi>${nameOf(view, seat)}</bdi></b>
            <small>${out ?? noteOn(party, seat)}</small>
          <//>
          <span class="tv-score">${score}</span>
        </li>
      `,
    )}
  </ul>
`;

/** A team's member on turn, or the champion's streak. @param {Party} party @param {number} seat */
function noteOn({ on_stage, champion }, seat) {
  const player = on_stage?.seats[seat];
  if (player?.team !== null)
    return html`
      <bdi>${player?.name}</bdi>
    `;
  return (
    champion?.name === player.name &&
    html`
      <span class="tv-streak">
        <${Icon} name="crown" />
        ${streakInWords(champion.streak)}
      </span>
    `
  );
}
