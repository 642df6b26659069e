// The screen of a game of Flut!.

import { Icon } from "../components/icons.js";
import { Emblem } from "../game/emblem.js";
import { StageLayout } from "../game/layout.js";
import { useGameRatings } from "../game/members.js";
import { MoveClock } from "../game/move-clock.js";
import { actingSeat, headline, nameOf, ownSeats } from "../game/players.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { HintAndUndo } from "./coach/hint-and-undo.js";
import { DailyNotes } from "./daily-turns.js";
import { LastMoves } from "./last-moves.js";
import { variants } from "./names.js";
import { PlayableBoard } from "./playable-board.js";
import { Race } from "./race.js";
import { Result } from "./result.js";
import { Players } from "./standings.js";
import { TypedMoves } from "./typing.js";

export { Next } from "./next-game.js";
export { script } from "./script.js";

/** @param {StageProps<FlutScene>} props */
export function Stage(props) {
  const { view } = props.scene;
  const ratings = useGameRatings(view, props.gameId);
  const [hint, setHint] = useState(
    /** @type {import("./coach/hint-and-undo.js").Hint | null} */ (null),
  );
  useEffect(() => setHint(null), [view.seq]);
  const hinted = hint?.seq === view.seq && !props.busy ? hint.bucket : undefined;
  const marks = hinted ? { [hinted]: "advised" } : props.marks;
  const panels = html`
    <section class="card">
      <${Players} view=${view} ratings=${ratings} />
      ${
        !view.over &&
        html`
          <${Race} view=${view} />
        `
      }
    </section>
    ${props.wall}
    <${LastMoves} view=${view} />
  `;
  const top = html`
    ${
      view.over && !props.aside
        ? html`
            <${Result}
              view=${view}
              ratings=${ratings}
              boardFirst=${props.busy || Boolean(props.scene.finale)}
              next=${props.next}
            />
          `
        : html`
            <${Turn} scene=${props.scene} />
          `
    }
    ${
      view.pace === "daily"
        ? html`
            <${DailyNotes} view=${view} />
          `
        : html`
            <${MoveClock} view=${view} showing=${Boolean(props.scene.playing)} />
          `
    }
  `;
  const board = html`
    <${PlayableBoard} ...${props} marks=${marks} hinted=${hinted} />
  `;
  return html`
    <${StageLayout} game="flut" top=${top} board=${board}>
      ${
        view.local &&
        props.accept &&
        html`
          <${HintAndUndo}
            view=${view}
            busy=${props.busy}
            accept=${props.accept}
            onHint=${setHint}
          />
        `
      }
      ${
        props.move &&
        ownSeats(view).length > 0 &&
        html`
          <${TypedMoves} key="typing" ...${props} />
        `
      }
      ${view.over && !props.aside && props.tools}${props.aside ?? panels}
      ${(!view.over || props.aside) && props.tools}
    <//>
  `;
}

/** @param {{scene: FlutScene}} props */
function Turn({ scene: { view, playing } }) {
  const seat =
    playing?.seat ??
    actingSeat(view) ??
    (view.pace === "daily" ? ownSeats(view) : view.due)[0] ??
    view.winners[0];
  const values = playing && { name: nameOf(view, playing.seat), bucket: playing.bucket };
  return html`
    <div class="turn card ${view.pace}" data-seat=${seat}>
      ${
        seat !== undefined &&
        html`
          <${Emblem} seat=${seat} />
        `
      }
      <div>
        <h2>${values ? t("{name} fills {bucket}", values) : headline(view)}</h2>
        <p class="facts">
          <span>${view.width}×${view.height}</span>
          ${variants(view).map(
            ({ icon, name }) => html`
              <span>
                <${Icon} name=${icon} />
                ${name}
              </span>
            `,
          )}
          ${
            view.practice &&
            html`
              <span>
                <${Icon} name="bulb" />
                ${t("Practice")}
              </span>
            `
          }
        </p>
      </div>
    </div>
  `;
}

export const MoreTools = () => html`
  <a class="button quiet" href="/new/flut">
    <${Icon} name="plus" />
    ${t("New game")}
  </a>
`;
