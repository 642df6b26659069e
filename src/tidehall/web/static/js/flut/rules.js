import { useAction } from "../components/action.js";
import { Icon } from "../components/icons.js";
import { GameHeading } from "../game/heading.js";
import { FinePrint, RuleCards } from "../game/rules-page.js";
import { BOT, person, start } from "../game/starting.js";
import { house } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { bucketsFromRows, FlutPicture } from "./pictures.js";

/** @param {string[]} rows @param {object} [props] */
const board = (rows, props) => html`
  <${FlutPicture} buckets=${bucketsFromRows(...rows)} ...${props} />
`;

/** @param {string[]} before @param {string[]} after @param {string} bucket */
function change(before, after, bucket) {
  const marked = { last: { seat: 0, bucket, spills: [] } };
  return html`
    ${board(before, marked)}
    <${Icon} name="forward" />
    ${board(after)}
  `;
}

const WRAPPED = { seat: 0, bucket: "a2", spills: [{ source: "a2", bucket: "d2", wraps: true }] };

const lessons = () => [
  {
    title: t("Fill a bucket"),
    text: t("On your turn, add a third to an empty bucket or to one of your own."),
    picture: board([".. a1 a2 a3"]),
  },
  {
    title: t("A full bucket floods"),
    text: t(
      "It spills a third into each neighbour that is not full, and they become yours, whoever had them.",
    ),
    picture: change(
      [".. b1 ..", ".. a2 ..", ".. .. .."],
      [".. a2 ..", "a1 a3 a1", ".. a1 .."],
      "b2",
    ),
  },
  {
    title: t("Floods set off floods"),
    text: t("A neighbour at two thirds becomes full and floods too. So take care where you fill."),
    picture: change(
      [".. .. ..", "a2 b2 b2", ".. .. .."],
      ["a1 a1 a1", "a3 a3 a3", "a1 a1 a1"],
      "a2",
    ),
  },
  {
    title: t("Full buckets win"),
    text: t("A full bucket is yours for good. You win as soon as nobody can catch up with you."),
    picture: board(["a3 a3 a3 b3", "a3 a3 a3 b2", "a2 a3 b3 b3"]),
  },
  {
    title: t("Diagonal floods"),
    text: t(
      "In this variant a bucket floods along the diagonals instead. The original calls it X-Flut.",
    ),
    picture: board(["a1 .. a1", ".. a3 ..", "a1 .. a1"]),
  },
  {
    title: t("No borders"),
    text: t("In this variant a flood that goes over an edge comes back in on the opposite side."),
    picture: board(["a1 .. .. ..", "a3 a1 .. a1", "a1 .. .. .."], {
      borders: false,
      last: WRAPPED,
    }),
  },
];

/** @returns {[string, string][]} */
const finePrint = () => [
  [
    t("Reading the board"),
    t(
      "A large bucket with a heavy outline is one third from flooding. A ring marks a bucket that someone has filled since your last turn, and a drop marks one that a flood has reached since then.",
    ),
  ],
  [
    t("Out"),
    t(
      "With no empty bucket left and none of your own to fill, you are out. You keep your full buckets, and may still win with them.",
    ),
  ],
  [
    t("Winning"),
    t(
      "You win once you have more full buckets than anyone else can still get: “unreachable”, in the original. A player can still get every bucket that is not yet full, unless they are out. If no moves are left and the best are tied, they share the win.",
    ),
  ],
  [
    t("Points"),
    t(
      "Each full bucket is a point, credited at the end. The winner’s bonus is width × height × players ÷ 6, divided if the win is shared. Last place pays width × height ÷ 6, each in full if several are last. All are rounded down, and a total can be negative.",
    ),
  ],
  [
    t("Resigning"),
    t(
      "You may resign at any time. Your buckets stay and can be flooded, and you pay the deduction in place of whoever comes last. A game that ends by resignation before a third of its buckets are full is not scored.",
    ),
  ],
  [
    t("The Hall of Flut"),
    t(
      "This is the game’s hall of fame. Everyone who reaches 1,000 points enters it, and all scores start again. Games that are still running count towards the new scores.",
    ),
  ],
  [
    t("Live and daily"),
    t(
      "In a live game the players take turns. A daily game has no order: you make one move (a “filling”, in the original) each calendar day, at least 12 hours after your last. After 72 hours away you get two moves, and can save the second until your next turn begins.",
    ),
  ],
  [
    t("Absent players"),
    t(
      "Online, running out of time counts as resigning. A live game gives you {seconds} seconds a move, unless it was set up with another clock. A daily game waits {days} days and warns you first. You can add up to {holidays} days of holiday a year on your account page, and they do not count. A table that finds too few players is cleared after {waiting} days. If the server has been down, everyone gets at least the time for one move, or one day in a daily game.",
      {
        seconds: house.move_seconds,
        days: house.absence_days,
        holidays: house.holiday_days,
        waiting: house.waiting_days,
      },
    ),
  ],
  [
    t("Which scores"),
    t(
      "Online, daily and live games between people each have their own Rankings and Hall of Flut. Games at one screen or against the computer are listed by name under “Local and computer”, which only you see.",
    ),
  ],
  [
    t("The coach"),
    t(
      "Against the computer or at one screen you may ask for a hint or undo a move, which makes it a practice game that does not count. Online there is no help until the game is over. Then the review shows each player’s chance of winning, and where it changed.",
    ),
  ],
  [
    t("Keyboard and touch"),
    t(
      "The arrow keys move across the board, Enter fills and Escape skips a flood. Or enter a bucket such as c3 under “Type a move”. On a touch screen, a bucket that would flood, or a very small one, takes two taps: one to look and one to fill.",
    ),
  ],
];

/** The children go above the fine print. @param {{children: Children}} props */
export function FlutRules({ children }) {
  useTitle(t("How to play Flut!"));
  const act = useAction();
  const play = () => act(() => start({ game: "flut", players: [person(0), BOT] }));
  return html`
    <${GameHeading} title=${t("How to play")} section="rules" game="flut" />
    <${RuleCards} lessons=${lessons()} />
    <p class="call">
      <button class="button primary" onClick=${play}>${t("Try it against the computer")}</button>
      <a class="button" href="/learn/flut">${t("Take the lesson")}</a>
    </p>
    ${children}
    <${FinePrint} title=${t("The fine print")} points=${finePrint()} />
  `;
}
