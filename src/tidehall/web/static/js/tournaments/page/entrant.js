// One player's tournament: what each round gave, and how their place comes about.

import { useAction } from "../../components/action.js";
import { Dialog } from "../../components/dialog.js";
import { FORMER_PLAYER, playerPath, shownName } from "../../components/player-link.js";
import { joinWithDots, t } from "../../lib/i18n.js";
import { html, useState } from "../../lib/ui.js";
import { hasPlaces, pointsInWords, pointsWithUnit } from "../points.js";
import { dayInWords } from "../words.js";
import { byNumber } from "./entries.js";
import { mark } from "./marks.js";
import { removePlayer, takePlayerBack } from "./removing.js";
import { tieInWords, workingInWords } from "./tie-breaks.js";
import { absenceInWords, decimal, namesInText, roundName, stateInWords } from "./words.js";

/** @import { Acting, Entries, Entry, Standing } from "./types.d.ts" */

/** @param {Acting & {entries: Entries, directing: boolean, number: number, onClose: () => void}} props */
export function EntrantDialog({ tournament, send, entries, directing, number, onClose }) {
  const players = byNumber(tournament);
  const player = players.get(number);
  if (!player) return null;
  const { seats } = tournament;
  const placed = hasPlaces(tournament);
  const place = placed ? t("Place {place}", { place: player.place }) : "";
  const facts = [place, pointsWithUnit(player.points, seats), absenceInWords(player)].filter(
    Boolean,
  );
  const [tie, ...comparisons] = placed
    ? tieInWords(player, tournament)
    : [t("There are no places until a game has a result.")];
  return html`
    <${Dialog} title=${shownName(player.name)} onClose=${onClose}>
      <div class="tournament-entrant">
        <div class="verdict" tabindex="-1" autofocus>
          <p><strong>${joinWithDots(...facts)}</strong></p>
          <p>${tie}</p>
          <ul>
            ${comparisons.map(
              (line) => html`
                <li>${line}</li>
              `,
            )}
          </ul>
        </div>
        <table>
          <thead>
            <tr>
              <th scope="col"><span class="visually-hidden">${t("Round")}</span></th>
              <th scope="col" class="against">${t("Against")}</th>
              <th scope="col">${t("Points")}</th>
              <th scope="col">${t("SB")}</th>
            </tr>
          </thead>
          <tbody>
            ${entries.get(number)?.map((entry) => entryRow(tournament, entry, players))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" colspan="2" class="against">${t("Total")}</th>
              <td>${pointsInWords(player.points, seats)}</td>
              <td>${decimal(player.sonneborn_berger)}</td>
            </tr>
          </tfoot>
        </table>
        <p class="hint">
          ${
            seats > 2
              ? t(
                  "Sonneborn-Berger (SB) rewards results against strong players. Against each opponent you score 1, 0.5 or 0, times that opponent’s points; a game adds the mean of these.",
                )
              : t(
                  "Sonneborn-Berger (SB) rewards results against strong players. Each game adds its result times that opponent’s points.",
                )
          }
        </p>
        <${Fixtures} tournament=${tournament} player=${player} players=${players} />
        ${
          player.name !== FORMER_PLAYER &&
          html`
            <${Actions}
              tournament=${tournament}
              send=${send}
              directing=${directing}
              player=${player}
            />
          `
        }
      </div>
    <//>
  `;
}

/** @param {Tournament} tournament @param {Entry} entry @param {Map<number, Standing>} players */
function entryRow(tournament, entry, players) {
  const working =
    entry.kind === "game" ? workingInWords(entry.game, entry.seat, players, tournament.seats) : "";
  // The working of a bigger table is too long for its column.
  const long = entry.kind === "game" && entry.game.players.length > 2;
  return html`
    <tr>
      <th scope="row">${entry.round}</th>
      <td class="against">
        ${
          entry.kind === "game"
            ? html`
                <a href="/games/${entry.game.id}">
                  ${namesInText(entry.game.players.filter((_, seat) => seat !== entry.seat))}
                </a>
                <small>${stateInWords(tournament, entry.game)}</small>
                <small>${long && working}</small>
              `
            : { bye: t("Bye"), rest: t("No game"), late: t("Joined late") }[entry.kind]
        }
      </td>
      <td>${mark(entry, tournament.seats)}</td>
      <td>${long ? working.split(" = ")[1] : working}</td>
    </tr>
  `;
}

/** A league's games to come. @param {{tournament: Tournament, player: Standing, players: Map<number, Standing>}} props */
function Fixtures({ tournament: { coming, format }, player, players }) {
  if (format !== "league" || !coming.length || player.state !== "playing") return null;
  return html`
    <details>
      <summary>${t("Games to come")}</summary>
      <ul class="entries">
        ${coming.map(({ round, first_day, tables }) => {
          const table = tables.find((numbers) => numbers.includes(player.number));
          const other = players.get(table?.find((number) => number !== player.number) ?? 0);
          const day = first_day ? [t("From {day}", { day: dayInWords(first_day) })] : [];
          return html`
            <li>
              <bdi>
                ${other?.state === "playing" ? shownName(other.name) : other ? t("Bye") : t("No game")}
              </bdi>
              <span class="hint">${joinWithDots(roundName(round), ...day)}</span>
            </li>
          `;
        })}
      </ul>
    </details>
  `;
}

/** @param {Acting & {directing: boolean, player: Standing}} props */
function Actions({ tournament, send, directing, player }) {
  // A toast would lie behind the dialog.
  const [problem, setProblem] = useState("");
  const act = useAction(setProblem);
  const removed = player.state === "removed";
  const change = () => {
    setProblem("");
    act(() => (removed ? takePlayerBack : removePlayer)(send, player));
  };
  return html`
    ${
      problem &&
      html`
        <p class="problem" role="alert">${problem}</p>
      `
    }
    <div class="buttons">
      <a class="button" href=${playerPath(player.name)}>${t("Player’s page")}</a>
      ${
        directing &&
        tournament.status === "running" &&
        (removed || player.number !== tournament.you.number) &&
        html`
          <button class="button" onClick=${change}>
            ${removed ? t("Take back into the tournament") : t("Remove from the tournament")}
          </button>
        `
      }
    </div>
  `;
}
