// A planned tournament in plain words: what is played, how long it takes, and what is unwise.

import { Warning } from "../../components/warning.js";
import { date, t, tn } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

/** @typedef {import("./draft.js").Plan} Plan */

/** @param {{plan: Plan}} props */
export const Suggestion = ({ plan }) => html`
  <p>
    ${formatInWords(plan)}${" "}
    <span class="suggested-board">${boardInWords(plan)}</span>
  </p>
  <p class="suggested-length">${lengthInWords(plan)}</p>
  ${plan.cautions.map(
    (caution) => html`
      <${Warning} key=${caution}>${cautionInWords(plan)[caution]}<//>
    `,
  )}
`;

/** What the estimate assumes. @param {Plan} plan */
export function basisInWords({ occasion, game_days, game_minutes, seconds_a_move, games_at_once }) {
  if (game_days) {
    const game = tn(
      "A game takes about {n} day if everyone moves daily.",
      "A game takes about {n} days if everyone moves daily.",
      game_days,
    );
    const atOnce = t("Each player has up to {count} games at a time.", { count: games_at_once });
    return games_at_once > 1 ? `${game} ${atOnce}` : game;
  }
  const game = t("A game takes about {time}, at {seconds} seconds a move.", {
    time: minutesInWords(game_minutes ?? 0),
    seconds: seconds_a_move ?? 0,
  });
  const round =
    occasion === "evening"
      ? t("Each round waits for its slowest game.")
      : t("Its players agree when to play it.");
  return `${game} ${round}`;
}

/** @param {Plan} plan */
function formatInWords({ format, legs, occasion, rounds: n, round_days }) {
  let rounds = tn("{n} round", "{n} rounds", n);
  if (occasion === "season" && n > 1) rounds = `${rounds}, ${periodInWords(round_days)}`;
  if (format === "swiss") return t("Swiss system: {rounds}.", { rounds });
  return legs === 1
    ? t("Everyone meets everyone: {rounds}.", { rounds })
    : t("Everyone meets everyone twice: {rounds}.", { rounds });
}

/** @param {number} days */
const periodInWords = (days) =>
  days % 7
    ? tn("one a day", "one every {n} days", days)
    : tn("one a week", "one every {n} weeks", days / 7);

/** @param {Plan} plan */
function boardInWords({ board, seats }) {
  if (!board) return "";
  const values = { size: `${board.width}×${board.height}`, seats };
  return seats === 2
    ? t("The board is {size}.", values)
    : t("The board is {size}, for up to {seats} players.", values);
}

/** @param {Plan} plan */
function lengthInWords({ minutes, days, first_day, last_day, pace }) {
  if (!days) return t("About {time}.", { time: minutesInWords(minutes ?? 0) });
  if (!first_day || !last_day) {
    return days < 14
      ? tn("About {n} day.", "About {n} days.", days)
      : tn("About {n} week.", "About {n} weeks.", Math.round(days / 7));
  }
  const withYear = days > 300;
  const values = { first: dayOfMonth(first_day, withYear), last: dayOfMonth(last_day, withYear) };
  return pace === "daily"
    ? t("From {first} to about {last}.", values)
    : t("From {first} to {last}.", values);
}

/** @param {string} day @param {boolean} withYear */
const dayOfMonth = (day, withYear) =>
  date(`${day}T12:00:00Z`, {
    year: withYear ? "numeric" : undefined,
    month: "long",
    day: "numeric",
    timeZone: "UTC",
  }).replaceAll(" ", "\u00a0");

/** @param {number} all */
function minutesInWords(all) {
  const [hours, minutes] = [Math.floor(all / 60), all % 60];
  const parts = [
    hours && tn("{n} hour", "{n} hours", hours),
    minutes && tn("{n} minute", "{n} minutes", minutes),
  ];
  return parts.filter(Boolean).join(" ");
}

/** @param {Plan} plan @returns {Record<Plan["cautions"][number], string>} */
const cautionInWords = ({ games_at_once }) => ({
  repeats: t("With so many rounds, some players will meet again."),
  too_few_rounds: t("With so few rounds, several players may win every game."),
  first_player_wins: t("On this board, whoever moves first can force a win."),
  long_evening: t("That is a long evening. Try fewer rounds or shorter games."),
  long_season: t("That is a long season. Try fewer rounds or shorter ones."),
  many_at_once: t("Everyone will have {count} games at a time. Give a round more days.", {
    count: games_at_once,
  }),
  rounds_wait: t(
    "Rounds will begin late, since each waits for the one before. Give them more days.",
  ),
});
