// A finished board: the phrase in its words and, below it, the winner with their money.

import { Icon } from "../components/icons.js";
import { WinnersConfetti, winnerIsOut } from "../game/finale.js";
import { Money } from "../game/money.js";
import { headline } from "../game/players.js";
import { classes, html, useLayoutEffect, useMemo, useRef } from "../lib/ui.js";
import { layOut } from "./phrase-layout.js";
import { COUNTING_MS, prizeOf } from "./script.js";

/** Screen readers get all this from the result's card. @param {{scene: ConfluxScene}} props */
export function Finale({ scene }) {
  const { view, finale } = scene;
  const { lines, tile, rightToLeft } = useMemo(
    () => layOut(view.phrase ?? "", [...view.letters.join("")]),
    [view.phrase],
  );
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (finale === "gathering" && root.current) aimAtCells(root.current);
  }, [finale]);
  return html`
    <div
      class=${classes("conflux-finale", finale, winnerIsOut(scene) && "decided")}
      ref=${root}
      aria-hidden="true"
    >
      <div class="rays" />
      <div
        class="phrase-lines"
        dir=${rightToLeft ? "rtl" : "ltr"}
        style=${{ "--tile": `${tile}cqw` }}
      >
        ${lines.map(
          (parts) => html`
            <div>${parts.map(partOfLine)}</div>
          `,
        )}
      </div>
      ${
        finale !== "gathering" &&
        html`
          <${Plate} scene=${scene} />
        `
      }
      ${
        finale === "cheering" &&
        html`
          <${WinnersConfetti} view=${view} />
        `
      }
    </div>
  `;
}

/** @param {import("./phrase-layout.js").Part} part */
function partOfLine({ text, tiles, width, rightToLeft, joined }) {
  if (!tiles.length)
    return html`
      <span class="phrase-mark" style=${{ "--width": width }}>${text}</span>
    `;
  // To the browser a run is a picture. Invisible marks tell it which way the run is read.
  const direction = rightToLeft ? "\u200f" : "\u200e";
  const run = html`
    <span class=${classes("phrase-run", joined && "joined")} dir=${rightToLeft ? "rtl" : "ltr"}>
      ${tiles.map(
        (each) => html`
          <span class="place" data-cell=${each.cell}><b>${each.text}</b></span>
        `,
      )}
      ${
        joined &&
        html`
          <b>${text}</b>
        `
      }
    </span>
  `;
  return [direction, run, direction];
}

/** Tell each tile where its cell is, measured in tiles, to start from there. @param {HTMLElement} finale */
function aimAtCells(finale) {
  const cells = finale.parentElement?.querySelectorAll(".cells > span") ?? [];
  const places = /** @type {HTMLElement[]} */ ([...finale.querySelectorAll(".place")]);
  const ways = places.map((place) => ({
    place,
    from: (cells[Number(place.dataset.cell)] ?? place).getBoundingClientRect(),
    to: place.getBoundingClientRect(),
  }));
  ways.forEach(({ place, from, to }, index) => {
    const start = {
      "--x": (from.x - to.x) / to.width,
      "--y": (from.y - to.y) / to.height,
      "--wide": from.width / to.width,
      "--tall": from.height / to.height,
      "--along": index / places.length,
    };
    for (const [name, value] of Object.entries(start)) place.style.setProperty(name, `${value}`);
  });
}

/** @param {{scene: ConfluxScene}} props */
function Plate({ scene }) {
  const { view, finale } = scene;
  const prize = prizeOf(view);
  const counting = finale === "counting";
  const words = headline(view);
  return html`
    <div class="winner-plate" style=${{ "--characters": words.length }}>
      ${
        winnerIsOut(scene) &&
        html`
          <p>
            ${
              view.winners.length > 0 &&
              html`
                <${Icon} name="crown" />
              `
            }
            <span>${words}</span>
          </p>
        `
      }
      ${
        prize > 0 &&
        html`
          <${Money} amount=${prize} from=${counting ? 0 : prize} ms=${counting ? COUNTING_MS : 0} />
        `
      }
    </div>
  `;
}
