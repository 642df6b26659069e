// The viewer's daily games as small boards, in the order that the server gives them.

import { Icon } from "../../components/icons.js";
import { Emblem } from "../../game/emblem.js";
import { opponentNames, ownSeats } from "../../game/players.js";
import { joinWithDots, t, tn } from "../../lib/i18n.js";
import { runsOutSoon, timeLeft, useNow, when } from "../../lib/time.js";
import { classes, html } from "../../lib/ui.js";
import { tableName } from "../names.js";
import { FlutThumbnail } from "../pictures.js";
import { Shortened } from "./shortened.js";

/** @typedef {Api["OwnDailyGame"]} OwnGame */

/** @param {{games: OwnGame[]}} props */
export function OwnGames({ games }) {
  const [first] = games;
  if (!first) return null;
  /** @param {OwnGame[]} shown */
  const list = (shown) => html`
    <ul>
      ${shown.map(
        (game) => html`
          <${Card} key=${game.view.id} ...${game} />
        `,
      )}
    </ul>
  `;
  return html`
    <section class="daily-games">
      <div class="page-heading">
        <h2>${t("Your games")}</h2>
        ${
          first.turn?.due &&
          html`
            <a class="button primary" href="/games/${first.view.id}">${t("Play my next turn")}</a>
          `
        }
      </div>
      <${Shortened} items=${games} first=${6}>${list}<//>
    </section>
  `;
}

/** @param {OwnGame} props */
function Card({ view, turn, tournament }) {
  const names = opponentNames(view);
  const place = tournament
    ? joinWithDots(tournament.name, t("Round {round}", { round: tournament.round }))
    : view.table && tableName(view.table);
  return html`
    <li>
      <a class=${classes("daily-game card", turn?.due && "due")} href="/games/${view.id}">
        <span class="daily-board flut-art" aria-hidden="true">
          <${FlutThumbnail} view=${view} />
        </span>
        <span class="daily-game-text">
          <strong>${names || t("Nobody has joined yet")}</strong>
          ${
            turn?.due
              ? html`
                  <${YourTurn} deadline=${turn.deadline} />
                `
              : html`
                  <span>
                    ${turn ? t("Next turn {when}", { when: when(turn.at) }) : whyNoTurn(view)}
                  </span>
                `
          }
          <small>
            <${Emblem} seat=${ownSeats(view)[0]} />
            <span>${place || t("Against the computer")}</span>
          </small>
        </span>
      </a>
    </li>
  `;
}

/** @param {{deadline: string | null}} props */
function YourTurn({ deadline }) {
  useNow(60_000);
  const soon = runsOutSoon(deadline);
  return html`
    <span class="daily-due">
      <b>${t("Your turn")}</b>
      ${
        deadline &&
        html`
          <time class=${classes(soon && "soon")} datetime=${deadline} title=${when(deadline)}>
            ${
              soon &&
              html`
                <${Icon} name="warning" />
              `
            }
            ${timeLeft(deadline)}
          </time>
        `
      }
    </span>
  `;
}

/** @param {FlutView} view */
function whyNoTurn({ status, players }) {
  if (status !== "waiting") return t("You have no move left");
  const open = players.filter(({ name }) => name === null).length;
  return tn("Waiting for {n} more player", "Waiting for {n} more players", open);
}
