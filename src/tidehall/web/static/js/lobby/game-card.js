// One of the visitor's games in a list.

import { useAction } from "../components/action.js";
import { IconButton } from "../components/icons.js";
import { ConfluxThumbnail } from "../conflux/pictures.js";
import { FlutThumbnail } from "../flut/pictures.js";
import { requestAsking } from "../game/asking.js";
import { GAME_NAMES } from "../game/heading.js";
import { Face } from "../game/opponents.js";
import { actingSeat, headline, opponentNames, seatedNames } from "../game/players.js";
import { dateAndTime, joinWithDots, t } from "../lib/i18n.js";
import { timeLeft } from "../lib/time.js";
import { classes, html } from "../lib/ui.js";
import { gameOfRound } from "../shell/alert-words.js";
import { isDaily, nameInAList, waitInWords } from "./summary.js";

/** @param {{view: View, round?: Api["GameOfRound"], onDiscard?: () => void}} props */
export function GameCard({ view, round, onDiscard }) {
  const players = (view.local || view.over ? seatedNames : opponentNames)(view);
  const seat = actingSeat(view);
  const deadline = seat !== undefined && isDaily(view) ? view.deadlines[seat] : null;
  const act = useAction();
  const discard = () =>
    requestAsking("DELETE", `/games/${view.id}`, undefined, t("Discard")).then(onDiscard);
  return html`
    <li class="game-card card">
      <a href="/games/${view.id}">
        <span class="thumbnail ${view.game}-art" aria-hidden="true">
          <${view.game === "flut" ? FlutThumbnail : ConfluxThumbnail} view=${view} />
          <${Face} level=${view.players.find(({ bot }) => bot)?.bot} />
        </span>
        <span class="game-card-text">
          <strong class=${classes(seat !== undefined && "due")}>
            ${view.status === "waiting" && view.challenger !== null ? waitInWords(view) : headline(view)}
          </strong>
          <span>${joinWithDots(round ? GAME_NAMES[view.game] : nameInAList(view), players)}</span>
          ${
            round &&
            html`
              <span>${gameOfRound({ tournament: round })}</span>
            `
          }
          <time datetime=${deadline ?? view.changed_at}>
            ${deadline ? timeLeft(deadline) : dateAndTime(view.changed_at)}
          </time>
        </span>
      </a>
      ${
        onDiscard &&
        view.local &&
        html`
          <${IconButton} icon="bin" label=${t("Discard")} onClick=${() => act(discard)} />
        `
      }
    </li>
  `;
}
