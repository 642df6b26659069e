import { listed, t, tn } from "../i18n.js";
import { Icon } from "../parts/icons.js";
import { html } from "../ui.js";

/** @param {View} view @param {number} seat */
export const nameOf = (view, seat) => view.players[seat].name ?? t("Open seat");

/** @param {View} view @param {number[]} seats */
export const namesOf = (view, seats) => listed(seats.map((seat) => nameOf(view, seat)));

/** The seats that this screen moves for. @param {View} view */
export const ownSeats = (view) => [...view.players.keys()].filter((n) => view.players[n].yours);

/** The seat that a move from this screen would be for, if one is due. @param {View} view */
export const actingSeat = (view) => view.due.find((seat) => view.players[seat].yours);

/** Where the game stands, in a few words. @param {View} view */
export function headline(view) {
  if (view.status === "discarded") return t("Called off");
  if (view.status === "waiting") return t("Waiting for players");
  if (view.over && !view.winners.length) return t("It’s a draw");
  if (view.over) {
    const names = namesOf(view, view.winners);
    return tn("{names} wins", "{names} share the win", view.winners.length, { names });
  }
  const acting = actingSeat(view);
  if (acting !== undefined && ownSeats(view).length === 1) return t("Your turn");
  const seat = acting ?? view.due[0];
  if (seat === undefined) return t("Nobody is due");
  const name = nameOf(view, seat);
  return t("{name}’s turn", { name });
}

/** @param {{view: View, seat: number}} props */
export const PlayerName = ({ view, seat }) => html`
  <span class="player-name">
    <bdi>${nameOf(view, seat)}</bdi>
    ${
      view.players[seat].bot &&
      html`
        <${Icon} name="bot" label=${t("computer")} />
      `
    }
  </span>
`;
