import { Icon, IconButton } from "../../components/icons.js";
import { PlayerLink } from "../../components/player-link.js";
import { t } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { placeInWords, pointsInWords } from "../points.js";
import { noShows } from "./entries.js";
import { mark } from "./marks.js";
import { absenceInWords, decimal, nameInText } from "./words.js";

/** @import { Entries, Standing } from "./types.d.ts" */

/** The latest so many. The styles hide more of them where there is little room. */
const ROUNDS_SHOWN = 9;

/** @param {{tournament: Tournament, entries: Entries, onPlayer: (number: number) => void}} props */
export function Standings({ tournament, entries, onPlayer }) {
  const { standings, you, seats } = tournament;
  const rounds = tournament.rounds.slice(-ROUNDS_SHOWN).map((each) => each.round);
  const missed = noShows(tournament, entries);

  /** @param {Standing} player */
  function row(player) {
    const { number, name, place, points, sonneborn_berger, decided_by } = player;
    const latest = entries.get(number)?.slice(-ROUNDS_SHOWN);
    const absence = absenceInWords(player);
    const tag = missed.includes(player) ? t("missed last game") : absence;
    /** The button's press ends up here too. @param {MouseEvent} event */
    const open = ({ target }) => /** @type {Element} */ (target).closest("a") || onPlayer(number);
    return html`
      <tr
        key=${number}
        class=${classes(absence && "absent")}
        aria-current=${number === you.number}
        onClick=${open}
      >
        <td class="place">${placeInWords(tournament, place)}</td>
        <th scope="row">
          <div class="entrant">
            <span>
              <${PlayerLink} name=${name} />
              ${
                player.bot &&
                html`
                  <${Icon} name="bot" label=${t("Bot")} />
                `
              }
              ${
                tag &&
                html`
                  ${" "}
                  <span class="tag">${tag}</span>
                `
              }
            </span>
            <span class="by-round" aria-hidden="true">
              ${rounds.map((round) =>
                mark(
                  latest?.find((entry) => entry.round === round),
                  seats,
                ),
              )}
            </span>
          </div>
        </th>
        <td class="total">${pointsInWords(points, seats)}</td>
        <td class=${classes("tie-break", decided_by && "needed")}>${decimal(sonneborn_berger)}</td>
        <td class="more">
          <${IconButton}
            icon="forward"
            label=${t("Games and tie-breaks of {name}", { name: nameInText(name) })}
          />
        </td>
      </tr>
    `;
  }

  return html`
    <table
      class=${classes("tournament-standings", seats > 2 && "with-decimals")}
      aria-label=${t("Standings")}
    >
      <thead>
        <tr>
          <th scope="col" class="place"><span class="visually-hidden">${t("Place")}</span></th>
          <th scope="col">
            <div class="entrant">
              ${t("Player")}
              <span class="by-round" aria-hidden="true">
                ${rounds.map(
                  (round) => html`
                    <span>${round}</span>
                  `,
                )}
              </span>
            </div>
          </th>
          <th scope="col" class="total">${t("Points")}</th>
          <th scope="col" class="tie-break">
            <abbr title=${t("Sonneborn-Berger")}>${t("SB")}</abbr>
          </th>
          <td></td>
        </tr>
      </thead>
      <tbody>${standings.map(row)}</tbody>
    </table>
    <p class="hint">
      ${t("Equal points are decided by Sonneborn-Berger (SB), then by the games between those tied. Press a row to see how.")}
    </p>
  `;
}
