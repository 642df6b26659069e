// A round's boards in small: as many as can be read, and pages for the rest.

import { PausedCurtain } from "../../big-screen/curtain.js";
import { classes, html, range } from "../../lib/ui.js";
import { isUnfinished } from "../progress.js";
import { PageDots, useRoom, useTurns } from "./paging.js";
import { SMALL_GAMES } from "./small-games.js";
import { Table } from "./table.js";

const PAGE_MS = 15_000;
/** A stream takes 20 topics, and the page has three besides these. */
const MOST_BOARDS = 12;
// A table's parts in em, as in table.css.
const [GAP, PADDING, HEADING, SEAT, NAMES_WIDTH] = [0.6, 1, 1.5, 1.8, 11.5];
// A name with more letters needs a wider line, unless it is beside the board and can have two.
const [SHORT_NAME, LONG_NAMES_WIDTH] = [16, 14.5];
const LARGEST_SCALE = 1.7;
// Text grows in a table with more room than this, in rem. A wide one has the names beside the board.
const [USUAL_TABLE, USUAL_WIDE_TABLE] = [17, 28];

/** @typedef {import("./paging.js").Size} Size */
/** @typedef {Api["TournamentGame"]} Game */

/** @param {{tournament: Tournament, games: Game[], justEnded: string[]}} props */
export function Boards({ tournament, games, justEnded }) {
  const { box, room } = useRoom();
  const season = tournament.occasion === "season";
  const kind = SMALL_GAMES[/** @type {GameKind} */ (tournament.game)];
  const board = kind.smallest(tournament.options);
  const seats = {
    count: Math.max(...games.map((game) => game.players.length)),
    long: games.some((game) => game.players.some((name) => name.length > SHORT_NAME)),
  };
  /** @param {number} count */
  const arranged = (count) => arrange(count, seats, board, room ?? board);
  const most =
    range(MOST_BOARDS + 1).findLast((count) => count > 1 && arranged(count).zoom >= 1) ?? 1;

  // In a season a game may wait all week for its players.
  const live = games.filter(
    (game) =>
      (season ? game.state === "running" : isUnfinished(game)) || justEnded.includes(game.id),
  );
  const others = live.length > 1 ? games.filter((game) => !live.includes(game)) : [];
  const turns = useTurns(live.length + others.length > most, PAGE_MS);
  const { shown, page, pages } = pageOf(live, others, most, turns);
  const { columns, rows, beside, scale, zoom } = arranged(pages > 1 ? most : shown.length);
  const style = {
    "--across": columns,
    "--down": rows,
    "--small-width": `${zoom * board.width}rem`,
    "--small-height": `${zoom * board.height}rem`,
    fontSize: `${scale}rem`,
  };
  return html`
    <div class="tv-boards" ref=${box}>
      <ul class=${classes(beside && "beside")} style=${style}>
        ${
          room &&
          shown.map(
            (game) => html`
              <${Table}
                seats=${tournament.seats}
                key=${game.id}
                game=${game}
                kind=${kind}
                season=${season}
                alone=${shown.length === 1}
              />
            `,
          )
        }
      </ul>
      <${PageDots} page=${page} pages=${pages} />
      ${
        tournament.paused &&
        !season &&
        html`
          <${PausedCurtain} />
        `
      }
    </div>
  `;
}

/**
 * Only live games make pages. The others take turns in the places that the last page has left.
 * @param {Game[]} live @param {Game[]} others @param {number} most @param {number} turns
 */
function pageOf(live, others, most, turns) {
  const pages = Math.ceil(live.length / most);
  const page = turns % pages;
  const first = live.slice(page * most, (page + 1) * most);
  const spare = Math.min(most - first.length, others.length);
  const from = Math.floor(turns / pages) * spare;
  const rest = range(spare).map((index) => others[(from + index) % others.length]);
  // Where all fit, no board moves when its game ends.
  const shown =
    pages === 1 && spare === others.length
      ? [...first, ...rest].sort((a, b) => a.table - b.table)
      : [...first, ...rest];
  return { shown, page, pages };
}

/**
 * The grid that gives the largest boards, with the names below or beside each. `zoom` is their size
 * against the smallest that can be read, and `scale` that of the text.
 * @param {number} count @param {{count: number, long: boolean}} seats @param {Size} board @param {Size} room
 */
function arrange(count, seats, board, room) {
  const ways = range(count).flatMap((index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    const [wide, high] = [room.width / columns, room.height / rows];
    return [false, true].map((beside) => {
      const roomy = Math.min(wide / (beside ? USUAL_WIDE_TABLE : USUAL_TABLE), high / USUAL_TABLE);
      const scale = Math.max(1, Math.min(LARGEST_SCALE, roomy));
      const width = wide - (GAP + PADDING) * scale;
      const height = high - (GAP + PADDING + HEADING) * scale;
      const names = {
        width: (seats.long && !beside ? LONG_NAMES_WIDTH : NAMES_WIDTH) * scale,
        height: seats.count * SEAT * scale,
      };
      const namesFit = beside ? height >= names.height : width >= names.width;
      const zoom = Math.min(
        (width - (beside ? names.width : 0)) / board.width,
        (height - (beside ? 0 : names.height)) / board.height,
      );
      return { columns, rows, beside, scale, zoom: namesFit ? zoom : 0 };
    });
  });
  return ways.reduce((best, way) => (way.zoom > best.zoom ? way : best));
}
