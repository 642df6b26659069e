// Reading and changing a position: the rows of levels and owners that the server sends.

const COLUMNS = "abcdefghijk";

/** @param {number} x */
export const columnName = (x) => COLUMNS[x];

/** @param {number} x @param {number} y */
export const bucketName = (x, y) => `${COLUMNS[x]}${y + 1}`;

/** Their names, in reading order. @param {Buckets} buckets */
export const allBuckets = ({ levels }) =>
  levels.flatMap((row, y) => [...row].map((_, x) => bucketName(x, y)));

/** @param {string} name @returns {[x: number, y: number]} */
export const placeOf = (name) => [COLUMNS.indexOf(name[0]), Number(name.slice(1)) - 1];

/** @param {Buckets} buckets @param {string} name */
export function contents({ levels, owners }, name) {
  const [x, y] = placeOf(name);
  const owner = owners[y][x];
  return { level: Number(levels[y][x]), owner: owner === "." ? undefined : Number(owner) };
}

/**
 * The board with some buckets at new levels, all of them now one seat's.
 * @param {Buckets} buckets @param {{bucket: string, level: number}[]} changes @param {number} seat
 * @returns {Buckets}
 */
export function withBuckets(buckets, changes, seat) {
  const levels = buckets.levels.map((row) => [...row]);
  const owners = buckets.owners.map((row) => [...row]);
  for (const { bucket, level } of changes) {
    const [x, y] = placeOf(bucket);
    levels[y][x] = String(level);
    owners[y][x] = String(seat);
  }
  return { levels: levels.map((row) => row.join("")), owners: owners.map((row) => row.join("")) };
}
