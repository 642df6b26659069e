// A list of any length in a panel: large if it is short, and else in columns and on pages.

import { html, range } from "../../lib/ui.js";
import { PageDots, useRoom, useTurns } from "./paging.js";

export const SHEET_MS = 8000;
const LARGEST_SCALE = 1.7;

/** @typedef {import("./paging.js").Size} Size */

/**
 * @typedef {object} SheetProps
 * @property {string} name Its class.
 * @property {string} title
 * @property {Children} [note] What stands opposite the title.
 * @property {Size} entry The least room in which an entry can be read from across a room.
 * @property {Children[]} entries Each is an `li` with a key. Its styles are in em.
 */

/** @param {SheetProps} props */
export function Sheet({ name, title, note, entry, entries }) {
  const { box, room } = useRoom();
  const { columns, rows, scale } = arrange(entries.length, entry, room ?? entry);
  const perPage = columns * rows;
  const pages = Math.ceil(entries.length / perPage);
  const page = useTurns(pages > 1, SHEET_MS) % Math.max(1, pages);
  const style = {
    "--columns": columns,
    "--rows": rows,
    "--entry": `${entry.height}em`,
    fontSize: `${scale}rem`,
  };
  return html`
    <section class="tv-sheet tv-panel ${name}" aria-label=${title}>
      <header>
        <h2 class="tv-label">${title}</h2>
        <${PageDots} page=${page} pages=${pages} />
        <p>${note}</p>
      </header>
      <div ref=${box}>
        <ul key=${page} style=${style}>
          ${room && entries.slice(page * perPage, (page + 1) * perPage)}
        </ul>
      </div>
    </section>
  `;
}

/** As few pages as can be read, equally full, with the largest entries. @param {number} count @param {Size} entry @param {Size} room */
function arrange(count, entry, room) {
  const mostColumns = Math.max(1, Math.floor(room.width / entry.width));
  const mostRows = Math.max(1, Math.floor(room.height / entry.height));
  const perPage = count ? Math.ceil(count / Math.ceil(count / (mostColumns * mostRows))) : 1;
  const ways = range(mostColumns).map((index) => {
    const [columns, rows] = [index + 1, Math.ceil(perPage / (index + 1))];
    const scale = Math.min(
      LARGEST_SCALE,
      room.width / columns / entry.width,
      room.height / rows / entry.height,
    );
    return { columns, rows, scale };
  });
  return ways.reduce((best, way) => (way.scale > best.scale ? way : best));
}
