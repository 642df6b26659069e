// The screen of a game of Flut!.

import { Help } from "../coach/help.js";
import { chooseLevel, levelAbove, levelNames } from "../game/levels.js";
import {
  actingSeat,
  bordersName,
  directionName,
  headline,
  nameOf,
  ownSeats,
} from "../game/players.js";
import { enter, start } from "../game/starting.js";
import { t } from "../i18n.js";
import { MoveClock } from "../online/move-clock.js";
import { Icon } from "../parts/icons.js";
import { useAction } from "../requests.js";
import { html, useEffect, useState } from "../ui.js";
import { Emblem } from "./bucket.js";
import { DailyNotes } from "./daily.js";
import { LastMoves, Players, Race, Result } from "./panels.js";
import { Playground } from "./playground.js";
import { Typing } from "./typing.js";

export { script } from "./script.js";

/** @param {StageProps<FlutScene>} props */
export function Stage(props) {
  const { view } = props.scene;
  const [hint, setHint] = useState(/** @type {import("../coach/help.js").Hint | null} */ (null));
  useEffect(() => setHint(null), [view.seq]);
  const hinted = hint?.seq === view.seq && !props.busy ? hint.bucket : undefined;
  const marks = hinted ? { [hinted]: "advised" } : props.marks;
  const panels = html`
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
  `;
  return html`
    <div class="stage flut-stage">
      <div class="stage-top">
        ${
          view.over && !props.aside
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
      <div class="stage-board"><${Playground} ...${props} marks=${marks} hinted=${hinted} /></div>
      <div class="stage-side">
        ${
          view.local &&
          props.accept &&
          html`
            <${Help} view=${view} busy=${props.busy} accept=${props.accept} onHint=${setHint} />
          `
        }
        ${
          props.move &&
          ownSeats(view).length > 0 &&
          html`
            <${Typing} key="typing" ...${props} />
          `
        }
        ${view.over && !props.aside && props.tools}${props.aside ?? panels}
        ${(!view.over || props.aside) && props.tools}
      </div>
    </div>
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
          <span>
            <${Icon} name=${view.direction} />
            ${directionName(view)}
          </span>
          <span>
            <${Icon} name=${view.borders ? "borders" : "wrap"} />
            ${bordersName(view)}
          </span>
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

/** @param {{view: FlutView}} props */
export function Next({ view }) {
  const act = useAction();
  const above = nextRung(view);
  const climb = (/** @type {string} */ level) => {
    const { game, width, height, direction, borders, pace } = view;
    /** @type {WantedPlayer[]} */
    const players = view.players.map(({ name, bot }) =>
      bot ? { kind: "bot", level } : { kind: "person", name: name ?? "" },
    );
    const setup = { game, width, height, direction, borders, pace, players };
    chooseLevel(game, level);
    return start(setup);
  };
  return html`
    <div class="buttons">
      <button class="button primary" onClick=${() => act(() => enter(`/games/${view.id}/rematch`))}>
        <${Icon} name="again" />
        ${t("Rematch")}
      </button>
      ${
        above &&
        html`
          <button class="button" onClick=${() => act(() => climb(above))}>
            <${Icon} name="bot" />
            ${t("Try {level}", { level: levelNames()[above] })}
          </button>
        `
      }
      <a class="button" href="/scores/flut/own">${t("Rankings")}</a>
    </div>
  `;
}

/** The next level, for a person who has beaten bots of one level unaided. @param {FlutView} view */
function nextRung(view) {
  const levels = new Set(view.players.flatMap(({ bot }) => bot ?? []));
  const won = view.counted && view.winners.every((seat) => view.players[seat].yours);
  return won && levels.size === 1 ? levelAbove([...levels][0]) : undefined;
}

export const MoreTools = () => html`
  <a class="button quiet" href="/new/flut">
    <${Icon} name="plus" />
    ${t("New game")}
  </a>
`;
