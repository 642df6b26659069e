// One of the two puzzles on the day's page: the way in, or the result, and how the house is doing.

import { Icon } from "../components/icons.js";
import { GAME_NAMES } from "../game/heading.js";
import { house } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { PuzzleArt } from "./art.js";
import { isFinished } from "./day.js";
import { finishedInWords, Standing } from "./standing.js";
import { pitch, resultInWords } from "./words.js";

/** @param {{game: GameKind, today: Api["Today"], results?: Api["DaysResults"]}} props */
export function PuzzleCard({ game, today, results }) {
  const finished = isFinished(today[game]);
  const unavailable = game === "flut" && !today.flut.available && !finished;
  const wayIn = html`
    <${WayIn} game=${game} today=${today} />
  `;
  const standing =
    (house.public || finished) &&
    results &&
    html`
      <${finished ? Standing : SoFar} game=${game} day=${today} results=${results} />
    `;
  return html`
    <section class="today-puzzle card" aria-labelledby="today-${game}">
      <div class="today-puzzle-top">
        <${PuzzleArt} game=${game} state=${today[game].state} />
        <div>
          <h2 id="today-${game}">${GAME_NAMES[game]}</h2>
          <p>${finished ? resultInWords(today, game) : pitch(game)}</p>
          <p class="hint" hidden=${finished && game === "conflux"}>
            ${game === "flut" ? t("Level {grade} of 5", { grade: today.flut.grade }) : t("About three minutes")}
          </p>
        </div>
      </div>
      ${
        unavailable
          ? html`
              <p class="notice">
                ${t("The program that checks Flut! puzzles cannot run on this server. The CONFLUX puzzle works without it.")}
              </p>
            `
          : [wayIn, standing]
      }
    </section>
  `;
}

/** @param {{game: GameKind, results: Api["DaysResults"]}} props */
function SoFar({ game, results }) {
  const { finished } = results[game];
  return html`
    <p class="today-so-far hint">
      ${finished ? finishedInWords(finished) : t("Nobody is in the list yet. Be the first!")}
    </p>
  `;
}

/** @param {{game: GameKind, today: Api["Today"]}} props */
function WayIn({ game, today }) {
  const link = { href: `/today/${game}`, "aria-describedby": `today-${game}` };
  if (isFinished(today[game]))
    return html`
      <a class="button" ...${link}>${t("See the board")}</a>
    `;
  return html`
    <a class="button primary" ...${link}>
      <${Icon} name="play" />
      ${today[game].moved ? t("Resume") : t("Play now")}
    </a>
  `;
}
