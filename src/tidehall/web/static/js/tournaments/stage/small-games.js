// What a small board needs of each game.

import { Board as ConfluxBoard } from "../../conflux/board.js";
import { script as confluxScript } from "../../conflux/script.js";
import { Board as FlutBoard } from "../../flut/board.js";
import { scriptWithoutReplay } from "../../flut/script.js";
import { dollars, number } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

/** A phone's usual two seconds, and the flip. */
const MISS_MS = 2320;

/**
 * @template {Scene} S
 * @typedef {object} SmallGame
 * @property {(options: any) => import("./paging.js").Size} smallest The board that can just be read.
 * @property {(before: any, view: any, alone: boolean) => S[]} script
 * @property {(scene: S) => Children} draw
 * @property {(scene: S) => number | undefined} onTurn
 * @property {(scene: S, seat: number) => string} score
 * @property {boolean} coloured Whether the board has the seats' colours.
 * @property {boolean} namesWinner Whether a finished board does that itself.
 */

/** @type {SmallGame<FlutScene>} */
const FLUT = {
  smallest({ width, height }) {
    const bucket = Math.max(1.15, 9.5 / Math.sqrt(width * height));
    return { width: width * bucket, height: height * bucket };
  },
  // Many floods at once, wave by wave, would be too much for a TV's processor.
  script: (before, view, alone) => (alone ? scriptWithoutReplay(before, view) : [{ view }]),
  draw({ view, buckets, playing, waves }) {
    const played = playing ?? view.recent.at(-1);
    const spills = (playing ? (waves ?? []) : view.waves).flat();
    return html`
      <${FlutBoard}
        buckets=${buckets ?? view}
        borders=${view.borders}
        last=${played && { ...played, spills }}
        changes=${view}
        running=${waves?.at(-1)}
        pouring=${playing && !waves}
      />
    `;
  },
  // Daily players have no turn order.
  onTurn: ({ view, playing }) => playing?.seat ?? (view.pace === "live" ? view.due[0] : undefined),
  score: ({ view }, seat) => number(view.standings[seat].thirds[2]),
  coloured: true,
  namesWinner: false,
};

/** @type {SmallGame<ConfluxScene>} */
const CONFLUX = {
  smallest: () => ({ width: 13.2, height: 10 }),
  // The players can see this screen. A missed pair must show no longer than on their phones,
  // whatever this browser's own setting, and not again when its page comes round.
  script: (before, view) =>
    confluxScript(before, view)
      .filter((scene) => before || !scene.step)
      .map((scene) =>
        scene.step === "miss" ? { ...scene, hold: Math.min(scene.hold ?? 0, MISS_MS) } : scene,
      ),
  draw: (scene) => html`
    <${ConfluxBoard} scene=${scene} busy skip=${() => {}} />
  `,
  onTurn: ({ turn }) => turn,
  score: ({ money }, seat) => dollars(money[seat]),
  coloured: false,
  namesWinner: true,
};

/** @type {Record<GameKind, SmallGame<any>>} */
export const SMALL_GAMES = { conflux: CONFLUX, flut: FLUT };
