// The screen of a game of CONFLUX.

import { Ending } from "../game/ending.js";
import { headline, ownSeats } from "../game/players.js";
import { enter } from "../game/starting.js";
import { t } from "../i18n.js";
import { MoveClock } from "../online/move-clock.js";
import { Opener } from "../parts/dialog.js";
import { Icon } from "../parts/icons.js";
import { phrasesInWords } from "../puzzles/words.js";
import { useAction } from "../requests.js";
import { html } from "../ui.js";
import { Board } from "./board.js";
import { Host, Progress } from "./host.js";
import { Scoreboard } from "./scoreboard.js";
import { WinnerContinues } from "./stage-changes.js";
import { Typing } from "./typing.js";
import { endInWords } from "./words.js";

export { script } from "./script.js";

/** @param {StageProps<ConfluxScene>} props */
export function Stage(props) {
  const { scene } = props;
  return html`
    <div class="stage conflux-stage">
      <div class="stage-top">
        <${Scoreboard} scene=${scene} />
        <${MoveClock} view=${scene.view} />
        ${
          scene.view.number > 0 &&
          html`
            <p class="phrase-source"><bdi>${phrasesInWords(scene.view)}</bdi></p>
          `
        }
      </div>
      <div class="stage-board"><${Board} ...${props} /></div>
      <div class="stage-side">
        ${
          scene.view.over && !scene.step
            ? html`
                <${Result} view=${scene.view} next=${props.next} />
              `
            : html`
                <${Host} ...${props} />
              `
        }
        ${
          !scene.view.over &&
          !scene.view.guessing &&
          html`
            <${Progress} scene=${scene} />
          `
        }
        ${
          props.move &&
          ownSeats(scene.view).length > 0 &&
          html`
            <${Typing} key="typing" ...${props} />
          `
        }
        ${props.tools}${props.wall}
      </div>
    </div>
  `;
}

/** @param {{view: ConfluxView, next?: Children}} props */
const Result = ({ view, next }) => html`
  <${Ending} view=${view}>
    <p class="phrase">${view.phrase}</p>
    <h2>
      ${
        view.winners.length > 0 &&
        html`
          <${Icon} name="crown" />
        `
      }${headline(view)}
    </h2>
    <p>${endInWords(view)}</p>
    ${
      view.voided &&
      html`
        <p class="hint">${t("The operator has voided this game.")}</p>
      `
    }
    ${next}
  <//>
`;

/** @param {{view: ConfluxView}} props */
export function Next({ view }) {
  const act = useAction();
  /** @param {() => void} close */
  const challenge = (close) => html`
    <${WinnerContinues} view=${view} onClose=${close} />
  `;
  return html`
    <div class="buttons">
      ${
        view.may_continue &&
        html`
          <${Opener} class="button primary" dialog=${challenge}>
            <${Icon} name="crown" />
            ${t("Winner Continues")}
          <//>
        `
      }
      ${
        view.successor &&
        html`
          <a class="button primary" href="/games/${view.successor}">${t("To the next game")}</a>
        `
      }
      ${
        !view.winners.length &&
        !view.successor &&
        html`
          <button
            class="button primary"
            onClick=${() => act(() => enter(`/games/${view.id}/rematch`))}
          >
            <${Icon} name="again" />
            ${t("Rematch")}
          </button>
        `
      }
      <a class="button" href="/new/conflux">${t("Two New Players")}</a>
    </div>
  `;
}

/** @param {{view: ConfluxView}} props */
export function MoreTools({ view }) {
  const [to, icon, label] = view.over
    ? ["/scores/conflux/own", "crown", t("Top ten")]
    : ["/new/conflux", "people", t("Two New Players")];
  return html`
    <a class="button quiet" href=${to}>
      <${Icon} name=${icon} />
      ${label}
    </a>
  `;
}
