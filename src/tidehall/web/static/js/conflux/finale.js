// A finished board: the phrase in its words and, below it, the winner with their money.

import { Icon } from "../components/icons.js";
import { WinnersConfetti, winnerIsOut } from "../game/finale.js";
import { Money } from "../game/money.js";
import { headline } from "../game/players.js";
import { classes, html, useLayoutEffect, useMemo, useRef } from "../lib/ui.js";
import { fitsOnTiles, layOut } from "./phrase-layout.js";
import { COUNTING_MS, prizeOf } from "./script.js";

/** Screen readers get all this from the result's card. @param {{scene: ConfluxScene}} props */
export function Finale({ scene }) {
  const { view, finale } = scene;
  return html`
    <${PhraseShow} view=${view} finale=${finale} decided=${winnerIsOut(scene)}>
      <${Plate} scene=${scene} />
      ${
        finale === "cheering" &&
        html`
          <${WinnersConfetti} view=${view} />
        `
      }
    <//>
  `;
}

/**
 * The letters gather into the phrase's words, and then the children appear below them.
 * @param {{view: Pick<ConfluxView, "phrase" | "letters">, finale: ConfluxScene["finale"],
 *   decided: boolean, children: Children}} props
 */
export function PhraseShow({ view, finale, decided, children }) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (finale === "gathering" && root.current) aimAtCells(root.current);
  }, [finale]);
  return html`
    <div
      class=${classes("conflux-finale", finale, decided && "decided")}
      ref=${root}
      aria-hidden="true"
    >
      <div class="rays" />
      <${Phrase} phrase=${view.phrase ?? ""} cells=${view.letters.join("")} />
      ${finale !== "gathering" && children}
    </div>
  `;
}

/** @param {{phrase: string, cells: string}} props */
function Phrase({ phrase, cells }) {
  const { lines, tile } = useMemo(() => layOut(phrase, [...cells]), [phrase, cells]);
  if (!fitsOnTiles(phrase))
    return html`
      <div class="phrase-lines"><p dir="auto">${phrase}</p></div>
    `;
  return html`
    <div class="phrase-lines" style=${{ "--tile": `${tile}cqw` }}>
      ${lines.map(
        (parts) => html`
          <div>${parts.map(partOfLine)}</div>
        `,
      )}
    </div>
  `;
}

/** @param {import("./phrase-layout.js").Part} part */
const partOfLine = ({ text, width, cell }) =>
  cell === undefined
    ? html`
        <span class="phrase-mark" style=${{ "--width": width }}>${text}</span>
      `
    : html`
        <span class="phrase-tile" data-cell=${cell}><b>${text}</b></span>
      `;

/** Tell each tile where its cell is, measured in tiles, to start from there. @param {HTMLElement} finale */
function aimAtCells(finale) {
  const cells = finale.parentElement?.querySelectorAll(".cells > span") ?? [];
  const places = /** @type {HTMLElement[]} */ ([...finale.querySelectorAll(".phrase-tile")]);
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
