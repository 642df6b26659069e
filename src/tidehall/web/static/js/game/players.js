// Who plays in a game, whose turn it is, and how to name them.

import { Icon } from "../components/icons.js";
import { shownName } from "../components/player-link.js";
import { formatList, t, tn } from "../lib/i18n.js";
import { when } from "../lib/time.js";
import { html } from "../lib/ui.js";
import { levelNames } from "./levels.js";
import { Face } from "./opponents.js";

/** @param {View} view @param {number} seat */
export const nameOf = (view, seat) =>
  shownName(view.players[seat].name ?? (view.by_name ? t("Not yet accepted") : t("Open seat")));

/** @param {View} view @param {number[]} seats */
export const namesOf = (view, seats) => formatList(seats.map((seat) => nameOf(view, seat)));

/** The names of those who have sat down. @param {View} view */
export const seatedNames = (view) =>
  formatList(
    view.players.flatMap(({ name, bot }) => {
      if (name === null) return [];
      return bot === "program" ? t("{name} (bot)", { name: shownName(name) }) : shownName(name);
    }),
  );

/** The same without the viewer. @param {View} view */
export const opponentNames = (view) =>
  seatedNames({ ...view, players: view.players.filter(({ yours }) => !yours) });

/** The seats that this screen moves for. @param {View} view */
export const ownSeats = (view) => [...view.players.keys()].filter((n) => view.players[n].yours);

/** The seat that a move from this screen would be for, if one is due. @param {View} view */
export const actingSeat = (view) => view.due.find((seat) => view.players[seat].yours);

/** Whether a tournament's director has stopped its clock. A party shows its own pause. @param {View} view */
export const isPaused = (view) => view.paused && Boolean(view.move_seconds);

/** Where the game stands, in a few words. @param {View} view */
export function headline(view) {
  if (view.status === "discarded") return t("Called off");
  if (view.status === "waiting") return t("Waiting for players");
  if (isPaused(view)) return t("Paused");
  if (view.gathering?.by_appointment) return t("Waiting for players");
  if (view.gathering?.missing.some((seat) => view.players[seat].yours))
    return t("Your game is ready");
  if (view.over && !view.winners.length) return t("It’s a draw");
  if (view.over) {
    const names = namesOf(view, view.winners);
    return tn("{names} wins", "{names} share the win", view.winners.length, { names });
  }
  const acting = actingSeat(view);
  if (acting === undefined && view.game === "flut" && view.pace === "daily")
    return betweenTurns(view);
  if (acting !== undefined && ownSeats(view).length === 1) return t("Your turn");
  const seat = acting ?? view.due[0];
  if (seat === undefined) return t("Waiting for the next turn");
  const name = nameOf(view, seat);
  return t("{name}’s turn", { name });
}

/** @param {FlutView} view */
function betweenTurns(view) {
  const own = ownSeats(view).map((seat) => view.standings[seat]);
  const [next] = own
    .flatMap((each) => (each.out || each.resigned ? [] : (each.next_turn ?? [])))
    .sort();
  if (next) return t("Next turn {when}", { when: when(next) });
  return own.length ? t("You have no move left") : t("Daily game");
}

/** Whether a seat resigned, ran out of time or never came. @param {View} view @param {number} seat */
export function resignationInWords(view, seat) {
  const values = { name: nameOf(view, seat) };
  if (view.no_shows.includes(seat)) return t("{name} did not come.", values);
  return view.timed_out.includes(seat)
    ? t("{name} ran out of time.", values)
    : t("{name} has resigned.", values);
}

/** The same as a tag beside a name. @param {View} view @param {number} seat */
export function resignationInBrief(view, seat) {
  if (view.no_shows.includes(seat)) return t("did not come");
  return view.timed_out.includes(seat) ? t("out of time") : t("resigned");
}

/**
 * `written` stands in for the bare name, and the children come after it.
 * @param {{view: View, seat: number, written?: Children, children?: Children}} props
 */
export function PlayerName({ view, seat, written, children }) {
  const { bot } = view.players[seat];
  return html`
    <span class="player-name">
      <${Face} level=${bot} label=${t("computer")} />
      ${
        written ??
        html`
          <bdi>${nameOf(view, seat)}</bdi>
        `
      }
      ${children}
      ${
        bot === "program" &&
        html`
          <${Icon} name="bot" label=${t("computer")} />
        `
      }
      ${
        bot &&
        html`
          <small>${levelNames()[bot] ?? t("bot")}</small>
        `
      }
    </span>
  `;
}
