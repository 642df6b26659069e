import { Grid } from "../components/grid.js";
import { Icon } from "../components/icons.js";
import { classes, html, range } from "../lib/ui.js";
import { Bucket } from "./bucket.js";
import { bucketName, columnName, contents, placeOf } from "./position.js";
import { Spills } from "./spills.js";

const LEVELS = ["", "one-third", "two-thirds", "full"];
const SIDES = Object.entries({ north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] });

/**
 * The classes that join a full bucket's tile to its owner's full neighbours.
 * @param {Buckets} buckets @param {number} x @param {number} y
 */
const joinedSides = ({ levels, owners }, x, y) =>
  SIDES.filter(
    ([, [right, down]]) =>
      levels[y + down]?.[x + right] === "3" && owners[y + down][x + right] === owners[y][x],
  )
    .map(([side]) => `joins-${side}`)
    .join(" ");

/**
 * @typedef {object} BoardProps
 * @property {Buckets} buckets
 * @property {boolean} borders
 * @property {string} [label] Makes it a board to play on, with its columns and rows named.
 * @property {(name: string) => Record<string, unknown>} [button] Further props for a bucket.
 * @property {{owner: number, levels: Record<string, number>}} [preview]
 * @property {{seat: number, bucket: string | null, spills: Spill[]}} [last] The move to mark.
 * @property {Pick<FlutView, "newly_filled" | "newly_flooded">} [changes] Earlier moves to mark.
 * @property {Spill[]} [running] The wave that is running.
 * @property {string} [entry] The bucket that Tab first leads to.
 * @property {boolean} [pouring]
 * @property {boolean} [vivid] Keeps full buckets from fading into their territory.
 * @property {StageProps<FlutScene>["marks"]} [marks]
 * @property {number[]} [cheered] The seats whose buckets jump for joy.
 * @property {Children} [children] What lies over the buckets.
 */

/** @param {BoardProps} props */
export function Board(props) {
  const { buckets, borders, label, button, preview, last, running, pouring, marks, cheered } =
    props;
  const [width, height] = [buckets.levels[0].length, buckets.levels.length];
  const reached = new Set(last?.spills.map((spill) => spill.bucket));
  const filled = new Set(props.changes?.newly_filled);
  const flooded = new Set(props.changes?.newly_flooded);
  const spilling = new Set(running?.map((spill) => spill.source));

  /** @param {number} x @param {number} y */
  function cell(x, y) {
    const name = bucketName(x, y);
    const { level, owner } = contents(buckets, name);
    const previewed = preview?.levels[name] && {
      level: preview.levels[name],
      owner: preview.owner,
    };
    const winning = owner !== undefined && cheered?.includes(owner);
    const flooding = (running || pouring) && (name === last?.bucket || reached.has(name));
    return {
      class: classes(
        "cell",
        LEVELS[level],
        level === 3 && joinedSides(buckets, x, y),
        level === 3 && !(flooding || winning || props.vivid) && "settled",
        filled.has(name) && "newly-filled",
        flooded.has(name) && "newly-flooded",
        name === last?.bucket && (pouring ? "last pouring" : "last"),
        reached.has(name) && "reached",
        spilling.has(name) && "spilling",
        Boolean(previewed) && "previewed",
        winning && "winning",
        marks?.[name],
      ),
      style: winning ? { "--along": (x + y) / (width + height) } : undefined,
      "data-seat": owner,
      children: html`
        <${Bucket} level=${level} owner=${owner} previewed=${previewed} />
        ${
          marks?.[name] &&
          html`
            <span class="badge">
              <${Icon} name=${marks[name] === "advised" ? "bulb" : "close"} />
            </span>
          `
        }
      `,
      ...button?.(name),
    };
  }

  const style = { "--columns": width, "--rows": height };
  return html`
    <div
      class=${classes("flut-board", borders ? "walled" : "open", Boolean(label) && "named", Math.max(width, height) > 7 && "dense")}
      style=${style}
    >
      ${
        label &&
        html`
          <div class="columns" aria-hidden="true">
            ${range(width).map(
              (x) => html`
                <span>${columnName(x)}</span>
              `,
            )}
          </div>
          <div class="rows" aria-hidden="true">
            ${range(height).map(
              (y) => html`
                <span>${y + 1}</span>
              `,
            )}
          </div>
        `
      }
      <div class="basin">
        <${Grid}
          width=${width}
          height=${height}
          label=${label}
          cell=${cell}
          entry=${props.entry && placeOf(props.entry)}
        />
        <${Spills}
          width=${width}
          height=${height}
          seat=${last?.seat}
          running=${running}
          wrapped=${last?.spills.filter((spill) => spill.wraps) ?? []}
        />
        ${props.children}
      </div>
    </div>
  `;
}
