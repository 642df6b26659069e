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
    title: t("Pour a third"),
    text: t("On your turn, add a third to an empty bucket or to one of your own."),
    picture: board([".. a1 a2 a3"]),
  },
  {
    title: t("A full bucket floods"),
    text: t("It spills a third into each neighbour, and they become yours, whoever had them."),
    picture: change(
      [".. b1 ..", ".. a2 ..", ".. .. .."],
      [".. a2 ..", "a1 a3 a1", ".. a1 .."],
      "b2",
    ),
  },
  {
    title: t("Floods set off floods"),
    text: t("A neighbour at two thirds fills up and floods in turn. So take care where you build."),
    picture: change(
      [".. .. ..", "a2 b2 b2", ".. .. .."],
      ["a1 a1 a1", "a3 a3 a3", "a1 a1 a1"],
      "a2",
    ),
  },
  {
    title: t("Full buckets win"),
    text: t(
      "A full bucket is yours for good. Have more than anyone else can still reach, and you win.",
    ),
    picture: board(["a3 a3 a3 b3", "a3 a3 a3 b2", "a2 a3 b3 b3"]),
  },
  {
    title: "X-Flut",
    text: t("In this variant a bucket floods along the diagonals instead."),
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
    t("Out"),
    t(
      "With no empty bucket left and none of your own to fill, you are out. You keep your full buckets, and may still win with them.",
    ),
  ],
  [
    t("Unreachable"),
    t(
      "Your reach is your full buckets plus, unless you are out, all that are not yet full. The game ends when someone has more full buckets than anyone else’s reach. If nobody can fill and the best are tied, they share the win.",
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
      "Everyone who reaches 1,000 points enters the Hall, and all scores start again. Games that are still running count towards the new scores.",
    ),
  ],
  [
    t("Live and daily"),
    t(
      "In a live game the players take turns. A daily game has no order: you fill once a calendar day, at least 12 hours after your last filling. After 72 hours away your turn has two fillings, and the second keeps until your next turn is due.",
    ),
  ],
  [
    t("Absent players"),
    t(
      "Online, running out of time is a resignation. A live game gives you {seconds} seconds a move, unless it was set up with another clock. A daily game waits {days} days, with a warning, and up to {holidays} days a year of declared holiday do not count. A table that does not fill is freed after {waiting} days. When the house has been down, nobody runs out until it has been back for a move, or a day.",
      {
        seconds: house.move_seconds,
        days: house.absence_days,
        holidays: house.holiday_days,
        waiting: house.waiting_days,
      },
    ),
  ],
  [
    t("Whose scores"),
    t(
      "Daily and live games between people online each have the house’s own Rankings and Hall. Games at one screen or with a bot are scored by name, for your account alone.",
    ),
  ],
  [
    t("The coach"),
    t(
      "At your own screen you may ask for a hint or undo a move, which makes it a practice game that does not count. Online there is no help until the game is over. Then the review shows who stood better, and where that changed.",
    ),
  ],
  [
    t("Keyboard and touch"),
    t(
      "The arrow keys walk the board, Enter fills and Escape skips a flood. Or enter a bucket such as c3 under “Type a move”. On a touch screen, a bucket that would flood, or a very small one, takes two taps: one to look and one to fill.",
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
      <a class="button" href="/learn/flut">${t("Take the hands-on lesson")}</a>
    </p>
    ${children}
    <${FinePrint} title=${t("The fine print")} points=${finePrint()} />
  `;
}
