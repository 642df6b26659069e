// What the form holds, and the requests that it makes of that.

import { chosenPhrases } from "../../conflux/phrases/choice.js";
import { GAME_NAMES } from "../../game/heading.js";
import { house } from "../../lib/house.js";
import { date, t } from "../../lib/i18n.js";

/**
 * What has been chosen in place of the suggestion. An empty `first_day` means none.
 * @typedef {Partial<Pick<Plan, "format" | "rounds" | "legs" | "seats" | "move_seconds"
 *   | "break_seconds" | "round_days"> & Api["PlannedBoard"] & {first_day: string}>} Chosen
 */

/**
 * `pace` is for a season of Flut!. Without `phrases`, this browser's usual ones are taken.
 * @typedef {{occasion: Plan["occasion"], game: GameKind, pace: Plan["pace"], players: number,
 *   name: string | null, plays: boolean, chosen: Chosen, rated: boolean, listed: boolean,
 *   solve_seconds: number, phrases?: PhraseChoice & {pack_name?: string}}} Draft
 */

/** @typedef {Api["TournamentPlan"]} Plan */

/** @typedef {{shown: Required<Chosen>, choose: (changes: Chosen) => void}} Fields */

/** The props of the field for one of the choices. @param {Fields} fields @param {keyof Chosen} key */
export const fieldProps = ({ shown, choose }, key) => ({
  value: shown[key],
  onChange: (/** @type {unknown} */ value) => choose({ [key]: value }),
});

export const PLAYERS = { least: 3, most: 64 };

/** @type {Draft} */
export const NEW_DRAFT = {
  occasion: "evening",
  game: "flut",
  pace: "daily",
  // That makes an evening a Swiss, which suits however many really come.
  players: 10,
  name: null,
  plays: true,
  chosen: {},
  rated: true,
  listed: true,
  solve_seconds: 10,
};

/** @param {Tournament} tournament @returns {Draft} */
export function draftOf(tournament) {
  const { occasion, game, pace, players, name, rated, listed } = tournament;
  const { format, legs, seats, break_seconds, round_days, move_seconds, next_day } = tournament;
  const options = /** @type {any} */ (tournament.options);
  const { width, height, direction, borders, language, pack, pack_name, categories } = options;
  const own =
    game === "conflux"
      ? { solve_seconds: options.solve_seconds, phrases: { language, pack, pack_name, categories } }
      : occasion === "season" && { pace };
  return {
    ...NEW_DRAFT,
    ...own,
    occasion,
    game: /** @type {GameKind} */ (game),
    players: players < PLAYERS.least ? NEW_DRAFT.players : players,
    name,
    rated,
    listed,
    chosen: {
      ...{ format, legs, seats, break_seconds, round_days, width, height, direction, borders },
      rounds: tournament.wanted_rounds ?? undefined,
      // The house's usual clock may be one that cannot be asked for.
      move_seconds: move_seconds && move_seconds !== house.move_seconds ? move_seconds : undefined,
      first_day: occasion === "season" ? (next_day ?? "") : undefined,
    },
  };
}

/** @param {Draft} draft */
export const mayBeDaily = ({ occasion, game }) => occasion === "season" && game === "flut";

/** Another kind of tournament gets a new suggestion. @param {Draft} draft @param {Partial<Draft>} changes */
export function changed(draft, changes) {
  const anew = changes.occasion || changes.game || changes.pace;
  const { first_day, move_seconds, break_seconds } = draft.chosen;
  return {
    ...draft,
    ...(anew && { chosen: { first_day, move_seconds, break_seconds } }),
    ...changes,
  };
}

/** @param {Draft} draft */
export function planPath(draft) {
  const { occasion, game, players, chosen } = draft;
  const asked = {
    ...{ occasion, game, players, ...chosen },
    pace: mayBeDaily(draft) ? draft.pace : "live",
    dated: chosen.first_day !== "",
  };
  const given = Object.entries(asked).filter(([, value]) => value !== undefined && value !== "");
  return `/tournament-plan?${new URLSearchParams(given.map(([key, value]) => [key, `${value}`]))}`;
}

/** @param {Draft} draft @param {Plan} plan */
export function usualName({ game }, { occasion, today, first_day }) {
  /** @param {Intl.DateTimeFormatOptions} parts */
  const day = (parts) => date(`${first_day ?? today}T12:00:00Z`, { ...parts, timeZone: "UTC" });
  const values = { game: GAME_NAMES[game] };
  return occasion === "evening"
    ? t("{game} Cup, {day}", { ...values, day: day({ month: "long", day: "numeric" }) })
    : t("{game} Season, {month}", { ...values, month: day({ month: "long", year: "numeric" }) });
}

/** As `POST /tournaments` takes it. @param {Draft} draft @param {Plan} plan */
export async function requestOf(draft, plan) {
  const { game, chosen, rated, listed, solve_seconds } = draft;
  const { occasion, format, legs, pace, seats, first_day, round_days, break_seconds } = plan;
  const own =
    game === "flut"
      ? { ...plan.board, pace, seats }
      : { solve_seconds, ...(draft.phrases ?? (await chosenPhrases())) };
  return {
    ...{ occasion, format, legs, first_day, round_days, break_seconds, listed },
    name: draft.name?.trim() || usualName(draft, plan),
    // Unless they were chosen, the rounds suit those who really come.
    rounds: (format === "swiss" && chosen.rounds) || null,
    options: {
      game,
      rated,
      move_seconds: pace === "live" ? chosen.move_seconds : undefined,
      ...own,
    },
  };
}
