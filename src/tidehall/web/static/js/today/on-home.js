// The day's puzzles on the home page. The frame is drawn first, so that the reply moves nothing.

import { Icon } from "../components/icons.js";
import { GAME_NAMES } from "../game/heading.js";
import { number, t, tn } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { PuzzleArt } from "./art.js";
import { isFinished, PUZZLES, puzzlesLeft, useToday } from "./day.js";
import { NextPuzzles } from "./next-puzzles.js";
import { pitch, stateInWords } from "./words.js";

export function TodayOnHome() {
  const today = useToday().data;
  return html`
    <section class="home-today" aria-labelledby="home-today">
      <div class="home-today-heading">
        <h2 id="home-today"><a href="/today">${t("Today’s puzzles")}</a></h2>
        ${
          today &&
          html`
            <${Notes} today=${today} />
          `
        }
      </div>
      ${PUZZLES.map(
        (game) => html`
          <${Tile} key=${game} game=${game} today=${today} />
        `,
      )}
    </section>
  `;
}

/** @param {{today: Api["Today"]}} props */
function Notes({ today }) {
  const [unfinished] = today.unfinished;
  return html`
    <p class="home-streak" hidden=${!today.streak}>
      <${Icon} name="flame" />
      <span aria-hidden="true">${number(today.streak)}</span>
      <span class="visually-hidden">
        ${tn("{n} day in a row", "{n} days in a row", today.streak)}
      </span>
    </p>
    ${
      unfinished &&
      html`
        <a href="/today/${unfinished.game}/${unfinished.date}">${t("Finish yesterday’s")}</a>
      `
    }
    ${
      !puzzlesLeft(today).length &&
      html`
        <${NextPuzzles} at=${today.next_at} />
      `
    }
  `;
}

/** @param {{game: GameKind, today?: Api["Today"]}} props */
function Tile({ game, today }) {
  const finished = Boolean(today && isFinished(today[game]));
  const open = Boolean(today && puzzlesLeft(today).includes(game));
  // The day's page says why a puzzle cannot be played.
  const address = today && !open && !finished ? "/today" : `/today/${game}`;
  return html`
    <a class=${classes("today-tile card", open && "to-play")} href=${address}>
      <${PuzzleArt} game=${game} state=${today?.[game].state} />
      <span class="today-tile-words">
        <strong>${GAME_NAMES[game]}</strong>
        <span class="today-tile-pitch">${pitch(game)}</span>
        <span class="today-tile-task">
          ${game === "flut" ? t("Find the win") : t("Find the phrase")}
        </span>
        <span class="today-tile-state">${today && stateInWords(today, game)}</span>
      </span>
    </a>
  `;
}
