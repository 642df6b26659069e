// A problem of Flut! on the game's own board, for the day's page and for practice.

import { PlayableBoard } from "../../flut/playable-board.js";
import { TypedMoves } from "../../flut/typing.js";
import { StageLayout, useBoardInView } from "../../game/layout.js";
import { LineBar } from "../../game/line.js";
import { useAnnounced } from "../../lib/announce.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { useFocusFollowing } from "./focus.js";
import { Score } from "./score.js";
import { useSolving } from "./solving.js";
import { Verdict } from "./verdict.js";

/**
 * `next` and `afterwards` are shown once the first try is over, and `meanwhile` until then.
 * @param {import("./solving.js").Source & {heading: Children, next?: Children,
 *   afterwards?: Children, meanwhile?: Children, children?: Children}} props
 */
export function Problem({ heading, next, afterwards, meanwhile, children, ...source }) {
  const solving = useSolving(source);
  const { playback, player, state, busy } = solving;
  const focus = useFocusFollowing(solving, source.task);
  useAnnounced(solving.offline ? t("No connection. Trying again…") : "");
  useAnnounced(state === "solved" ? t("Solved!") : "");
  const { scene } = playback;
  useBoardInView(Boolean(scene));
  if (!scene) return null;

  const view = /** @type {FlutView} */ (scene.view);
  const going = state === "going";
  const stage = {
    scene,
    busy,
    skip: () => playback.skip(),
    move: going ? solving.move : undefined,
  };
  // Outside a try nobody may fill, although a line's views say that the solver could.
  const shown = going ? stage : { ...stage, scene: { ...scene, view: { ...view, due: [] } } };
  const firstTry = going && solving.counts;
  const top = html`
    ${heading}${firstTry && meanwhile}
    <${Score} view=${view} failed=${state === "failed"} />
  `;
  const board = html`
    <${PlayableBoard}
      key=${source.name}
      ...${stage}
      marks=${marksOf(solving)}
      twoTaps=${firstTry}
      entry=${view.legal[0]}
    />
  `;
  return html`
    <div class="flut-problem" ...${focus}>
      <${StageLayout} game="flut" top=${top} board=${board}>
        <${Verdict} solving=${solving} view=${view} next=${next} />
        <${LineBar}
          player=${player}
          title=${solving.showsSolution ? t("The way to win") : t("What happens then")}
        />
        <${TypedMoves} ...${shown} />
        ${!firstTry && afterwards}${children}
      <//>
    </div>
  `;
}

/** The wrong move, or the right one, for as long as a line is at it. @param {import("./solving.js").Solving} solving */
function marksOf({ player: { line, at }, showsSolution }) {
  if (line && at <= 1) return { [line.moves[0]]: showsSolution ? "advised" : "mistaken" };
}
