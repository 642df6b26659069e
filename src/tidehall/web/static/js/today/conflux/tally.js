// The heading of the day's CONFLUX, with the score and how it adds up, and the clue.

import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { writtenDay } from "../day.js";
import { clue } from "./words.js";

/** @param {{board: import("./script.js").Board, old: boolean, children?: Children}} props */
export const Tally = ({ board, old, children }) => html`
  <div class="solo-heading">
    <h1>${old ? "CONFLUX" : t("Today’s CONFLUX")}</h1>
    <time datetime=${board.date}>
      ${writtenDay(board.date, { day: "numeric", month: "short" })}
    </time>
  </div>
  ${children}
  <div class="solo-tally">
    <dl>
      <div>
        <dt>${t("Picks")}</dt>
        <dd>${board.picks}</dd>
      </div>
      <div>
        <dt>${t("Wrong guesses")}</dt>
        <dd>
          ${board.wrong_guesses.length}
          <small>${` × ${board.wrong_guess_cost}`}</small>
        </dd>
      </div>
      <div class="solo-score">
        <dt>${t("Your score")}</dt>
        <dd>${board.state === "failed" ? "–" : board.score}</dd>
      </div>
    </dl>
    <p class="solo-clue">
      ${`${t("Clue")}: `}
      <b>${clue(board)}</b>
    </p>
  </div>
`;
