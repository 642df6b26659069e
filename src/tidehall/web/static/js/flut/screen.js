// The screen of a game of Flut!.

import {
  actingSeat,
  bordersName,
  directionName,
  headline,
  nameOf,
  ownSeats,
} from "../game/players.js";
import { enter } from "../game/starting.js";
import { t } from "../i18n.js";
import { MoveClock } from "../online/move-clock.js";
import { Icon } from "../parts/icons.js";
import { useAction } from "../requests.js";
import { html } from "../ui.js";
import { Emblem } from "./bucket.js";
import { DailyNotes } from "./daily.js";
import { LastMoves, Players, Race, Result } from "./panels.js";
import { Playground } from "./playground.js";

export { script } from "./script.js";

/** @param {StageProps<FlutScene>} props */
export function Stage(props) {
  const { view } = props.scene;
  return html`
    <div class="stage flut-stage">
      <div class="stage-top">
        ${
          view.over
            ? html`
                <${Result} view=${view} next=${props.next} />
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
                <${MoveClock} view=${view} />
              `
        }
      </div>
      <div class="stage-board"><${Playground} ...${props} /></div>
      <div class="stage-side">
        ${view.over && props.tools}
        <section class="card">
          <${Players} view=${view} />
          ${
            !view.over &&
            html`
              <${Race} view=${view} />
            `
          }
        </section>
        ${props.wall}
        <${LastMoves} view=${view} />
        ${!view.over && props.tools}
      </div>
    </div>
  `;
}

/** @param {{scene: FlutScene}} props */
function Turn({ scene: { view, playing } }) {
  const seat =
    playing?.seat ?? actingSeat(view) ?? (view.pace === "daily" ? ownSeats(view) : view.due)[0];
  const values = playing && { name: nameOf(view, playing.seat), bucket: playing.bucket };
  return html`
    <div class="turn card" data-seat=${seat}>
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
          <span>
            <${Icon} name=${view.direction} />
            ${directionName(view)}
          </span>
          <span>
            <${Icon} name=${view.borders ? "borders" : "wrap"} />
            ${bordersName(view)}
          </span>
        </p>
      </div>
    </div>
  `;
}

/** @param {{view: FlutView}} props */
export function Next({ view }) {
  const act = useAction();
  return html`
    <div class="buttons">
      <button class="button primary" onClick=${() => act(() => enter(`/games/${view.id}/rematch`))}>
        <${Icon} name="again" />
        ${t("Rematch")}
      </button>
      <a class="button" href="/scores/flut/own">${t("Rankings")}</a>
    </div>
  `;
}

export const MoreTools = () => html`
  <a class="button quiet" href="/new/flut">
    <${Icon} name="plus" />
    ${t("New game")}
  </a>
`;
