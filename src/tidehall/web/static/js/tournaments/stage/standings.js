import { number, t } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { hasPlaces, placeInWords, pointsInWords } from "../points.js";
import { Name } from "./name.js";
import { Sheet } from "./sheet.js";

const ROW = { width: 17, height: 2.15 };
const ROW_WITH_CHANGES = { width: 24, height: 2.15 };

/**
 * @typedef {object} StandingsProps
 * @property {Tournament} tournament
 * @property {Api["TournamentStanding"][]} [standings] Only these rows.
 * @property {string} [title]
 * @property {Api["TournamentRound"]} [round] With one, each row says what it has changed.
 * @property {import("./moments.js").PlacesBefore} [placesBefore]
 */

/** @param {StandingsProps} props */
export function Standings({
  tournament,
  standings = tournament.standings,
  title = t("Standings"),
  round,
  placesBefore,
}) {
  const gains = round && gainsIn(round);
  const rows = standings.map(({ number: player, name, place, points, state }) => {
    const gain = gains?.get(player);
    return html`
      <li
        key=${player}
        class=${classes(place === 1 && points > 0 && hasPlaces(tournament) && "leading", state !== "playing" && "gone")}
      >
        <span class="tv-place">${placeInWords(tournament, place)}</span>
        <${Name} name=${name} />
        ${
          round &&
          html`
            <${Climb} places=${climbed(place, placesBefore?.get(player))} />
            <span class="tv-gain">${gain ? `+${pointsInWords(gain, tournament.seats)}` : ""}</span>
          `
        }
        <b>${pointsInWords(points, tournament.seats)}</b>
      </li>
    `;
  });
  return html`
    <${Sheet}
      name="tv-standings"
      title=${title}
      note=${t("Points")}
      entry=${round ? ROW_WITH_CHANGES : ROW}
      entries=${rows}
    />
  `;
}

/**
 * Someone who ends up on one of the places that they shared has not moved.
 * @param {number} place @param {{first: number, last: number}} [before]
 */
const climbed = (place, { first, last } = { first: place, last: place }) =>
  place < first ? first - place : Math.min(0, last - place);

/** @param {{places: number}} props Negative for someone who has dropped. */
const Climb = ({ places }) =>
  places !== 0 &&
  html`
    <span class=${classes("tv-climb", places < 0 && "down")}>
      ${places > 0 ? "▲" : "▼"}${number(Math.abs(places))}
    </span>
  `;

/** The points of a round, by the player's number. @param {Api["TournamentRound"]} round */
function gainsIn({ games, bye_numbers }) {
  const gains = new Map(bye_numbers.map((player) => [player, 1]));
  for (const { numbers, shares } of games)
    for (const [seat, share] of shares?.entries() ?? []) gains.set(numbers[seat], share);
  return gains;
}
