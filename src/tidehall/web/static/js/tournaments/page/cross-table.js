// Everyone's results against everyone. A league of 64 has 4,096 cells, so a row is drawn again
// only when it has changed.

import { shownName } from "../../components/player-link.js";
import { t } from "../../lib/i18n.js";
import { html, useMemo } from "../../lib/ui.js";
import { placeInWords, pointsInWords } from "../points.js";
import { markOf } from "./marks.js";
import { absenceInWords } from "./words.js";

/** @import { Entries, Entry } from "./types.d.ts" */

/** A bigger Swiss would leave most cells empty. */
const MOST_IN_A_SWISS = 16;

/** @param {Tournament} tournament */
export const hasCrossTable = ({ format, seats, players }) =>
  format === "league" || (seats === 2 && players <= MOST_IN_A_SWISS);

/** @param {{tournament: Tournament, entries: Entries, onPlayer: (number: number) => void}} props */
export function CrossTable({ tournament, entries, onPlayer }) {
  const { standings, you } = tournament;
  const columns = standings.map((each) => each.number);
  return html`
    <div class="cross-table" role="region" tabindex="0" aria-label=${t("Cross-table")}>
      <table>
        <thead>
          <tr>
            <th scope="col" class="entrant">${t("Player")}</th>
            <th scope="col" class="total"><span>${t("Points")}</span></th>
            ${standings.map(
              ({ number, name }) => html`
                <th key=${number} scope="col" title=${shownName(name)}>
                  <bdi>${shownName(name)}</bdi>
                </th>
              `,
            )}
          </tr>
        </thead>
        <tbody>
          ${standings.map(
            (player) => html`
              <tr
                key=${player.number}
                class=${player.state}
                aria-current=${player.number === you.number}
              >
                <th scope="row" class="entrant">
                  <button onClick=${() => onPlayer(player.number)}>
                    <span class="place">${placeInWords(tournament, player.place)}</span>
                    <bdi>${shownName(player.name)}</bdi>
                    <span class="visually-hidden">${absenceInWords(player)}</span>
                  </button>
                </th>
                <td class="total">${pointsInWords(player.points)}</td>
                <${Cells}
                  own=${player.number}
                  entries=${entries.get(player.number)}
                  columns=${columns}
                />
              </tr>
            `,
          )}
        </tbody>
      </table>
    </div>
    <p class="hint">
      ${t("Each row has one player’s results. A dot is an unfinished game, and a dash one in which nobody scores. The points include byes.")}
    </p>
  `;
}

/** @param {{own: number, entries: Entry[], columns: number[]}} props */
function Cells({ own, entries, columns }) {
  /** @type {Map<number, {id: string, kind: string, sign: string}[]>} */
  const against = new Map(columns.map((number) => [number, []]));
  for (const entry of entries) {
    if (entry.kind !== "game") continue;
    against
      .get(entry.game.numbers[1 - entry.seat])
      ?.push({ id: entry.game.id, ...markOf(entry, 2) });
  }
  // Tab would stop at thousands of links. The button of each row leads to the same games.
  return useMemo(
    () =>
      [...against].map(
        ([number, games]) => html`
          <td key=${number} class=${number === own ? "self" : undefined}>
            ${games.map(
              ({ id, kind, sign }) => html`
                <a href="/games/${id}" tabindex="-1" data-result=${kind}>${sign}</a>
              `,
            )}
          </td>
        `,
      ),
    [JSON.stringify([...against])],
  );
}
