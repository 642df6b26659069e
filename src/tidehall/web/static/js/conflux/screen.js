// The screen of a game of CONFLUX.

import { Icon } from "../components/icons.js";
import { winnerIsOut } from "../game/finale.js";
import { StageLayout } from "../game/layout.js";
import { RatingChanges, useGameRatings } from "../game/members.js";
import { MoveClock } from "../game/move-clock.js";
import { headline, ownSeats } from "../game/players.js";
import { ResultCard } from "../game/result-card.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { Board } from "./board.js";
import { Host } from "./host.js";
import { PaceBar } from "./pace-bar.js";
import { phrasesInWords } from "./phrases/words.js";
import { Progress } from "./progress.js";
import { Scoreboard } from "./scoreboard.js";
import { TypedMoves } from "./typing.js";
import { endInWords } from "./words.js";

export { Next } from "./next-game.js";
export { script } from "./script.js";

/** @param {StageProps<ConfluxScene>} props */
export function Stage(props) {
  const { scene } = props;
  const ratings = useGameRatings(scene.view, props.gameId);
  const source = scene.view.number > 0 && phrasesInWords(scene.view);
  const top = html`
    <${Scoreboard} scene=${scene} ratings=${ratings} />
    <${MoveClock} view=${scene.view} />
    ${
      source &&
      html`
        <p class="phrase-source"><bdi>${source}</bdi></p>
      `
    }
  `;
  const board = html`
    <${Board} ...${props} />
    <${PaceBar} ...${props} />
  `;
  return html`
    <${StageLayout} game="conflux" top=${top} board=${board}>
      ${
        scene.view.over && !scene.step
          ? html`
              <${Result} scene=${scene} ratings=${ratings} next=${props.next} />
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
          <${TypedMoves} key="typing" ...${props} />
        `
      }
      ${props.tools}${props.wall}
    <//>
  `;
}

/** @param {{scene: ConfluxScene, ratings?: Api["GameRatings"], next?: Children}} props */
function Result({ scene, ratings, next }) {
  const { view } = scene;
  return html`
    <${ResultCard} view=${view}>
      <p class="phrase visually-hidden">${view.phrase}</p>
      ${
        !winnerIsOut(scene) &&
        html`
          <p class="suspense" aria-hidden="true">${t("And the winner is…")}</p>
        `
      }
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
          <p class="hint">${t("An owner of the house has voided this game.")}</p>
        `
      }
      <${RatingChanges} view=${view} ratings=${ratings} />
      ${next}
    <//>
  `;
}

/** @param {{view: ConfluxView}} props */
export function MoreTools({ view }) {
  const [to, icon, label] = view.over
    ? ["/scores/conflux/own", "crown", t("Top ten")]
    : ["/new/conflux", "plus", t("New game")];
  return html`
    <a class="button quiet" href=${to}>
      <${Icon} name=${icon} />
      ${label}
    </a>
  `;
}
