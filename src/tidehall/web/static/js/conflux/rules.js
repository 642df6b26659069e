import { GameHeading } from "../game/heading.js";
import { FinePrint, RuleCards } from "../game/rules-page.js";
import { BOT, person } from "../game/starting.js";
import { house } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { NewGameButton } from "./new-game.js";
import { ConfluxPicture } from "./pictures.js";
import { ScoreboardPicture } from "./scoreboard.js";
import { SolveButtonPicture } from "./solve-button.js";

/** @param {...(number | string)[]} rows */
const board = (...rows) => html`
  <${ConfluxPicture} rows=${rows} />
`;

const partlyOpen = (/** @type {string[]} */ open) =>
  board([...open.slice(0, 3), 4], [6, ...open.slice(3)]);

const lessons = () => [
  {
    title: t("Pick two squares"),
    text: t(
      "Every square hides a prize. If the two differ, both turn back and it is the other player’s turn. Remember what you saw.",
    ),
    picture: board([1, "$300", 3, 4], [6, 7, 8, "$800"]),
  },
  {
    title: t("A match pays"),
    text: t("You win the amount, the two squares open, and you pick again."),
    picture: board(["$800", 2, 3, 4], [6, 7, 8, "$800"]),
  },
  {
    title: t("A phrase appears"),
    text: t(
      "Its letters are in reading order, but the gaps are not the spaces between its words. This one is EASY COME, EASY GO.",
    ),
    picture: partlyOpen(t("EA|S |YC|EE| A|SY").split("|")),
  },
  {
    title: t("Wild cards and TAKEs"),
    text: t(
      "A wild card matches anything, and opens the twin too. A TAKE pays you out of your opponent’s money.",
    ),
    picture: board(["$wild", 2, "$take", 4], [6, "$half", 8, 9]),
  },
  {
    title: t("Solve for $1,000"),
    text: t(
      "After each match you have ten seconds to press the button, and then one guess. A right one ends the game.",
    ),
    picture: html`
      <${SolveButtonPicture} />
    `,
  },
  {
    title: t("The most money wins"),
    text: t(
      "Solving alone does not win. If you are far behind, keep the answer to yourself and find more pairs first.",
    ),
    picture: html`
      <${ScoreboardPicture} />
    `,
  },
];

/** @returns {[string, string][]} */
const finePrint = () => [
  [
    t("The board"),
    t(
      "The prizes are two each of $100 to $900, two TAKE squares with an amount, two TAKE HALF and three wild cards. That amount is drawn for each game, and so is who starts. Behind each square are up to two letters; the phrase’s spaces and punctuation are left out.",
    ),
  ],
  [
    t("Taking"),
    t(
      "You never take more than your opponent has, and half is rounded down. What a champion won in earlier games is safe.",
    ),
  ],
  [
    t("Several wild cards"),
    t(
      "After two or three wild cards, keep picking: the first ordinary square is the match. Wild cards that are left at the end open with the last pair.",
    ),
  ],
  [
    t("Guessing"),
    t(
      "The ten seconds are for pressing, not for typing, and picking a square gives them up. Capitals, accents, spaces and a “the” or “a” at the start do not matter, 9 is the same as “nine”, and & as “and”. A misspelling is wrong. After a wrong guess it is still your turn.",
    ),
  ],
  [
    t("The last pair"),
    t(
      "Matching it ends the game without a bonus, so you choose between that pair and solving. Equal money is a draw, and resigning loses.",
    ),
  ],
  [
    t("The champion"),
    t(
      "With “Winner stays on” (Winner Continues, in the original), the winner meets a new challenger and adds each win to their total. A loss, a draw or “New game” (Two New Players) ends the winning streak, or reign. The top ten lists the streaks that won the most money.",
    ),
  ],
  [
    t("Online"),
    t(
      "You have {seconds} seconds for each move, unless the game was set up with another clock, and running out counts as resigning. Streaks against people online, with the built-in phrases, enter the top ten that everyone sees. The others are under “Local and computer”, which only you see.",
      { seconds: house.move_seconds },
    ),
  ],
  [
    t("Keyboard"),
    t(
      "The arrow keys move across the board, Enter picks, and S presses SOLVE PUZZLE. Or enter a square’s number under “Type a move”.",
    ),
  ],
];

export default function ConfluxRules() {
  useTitle(t("How to play CONFLUX"));
  return html`
    <${GameHeading} title=${t("How to play")} section="rules" game="conflux" />
    <div class="conflux-lessons"><${RuleCards} lessons=${lessons()} /></div>
    <p class="call">
      <${NewGameButton}
        class="button primary"
        setup=${{ game: "conflux", players: [person(0), BOT] }}
      >
        ${t("Try it against the computer")}
      <//>
      <a class="button" href="/learn/conflux">${t("Take the lesson")}</a>
    </p>
    <${FinePrint} title=${t("The fine print")} points=${finePrint()} />
  `;
}
