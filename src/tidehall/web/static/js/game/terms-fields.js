// The form fields for the terms of a game online: its clock, whether it is rated, and who may join.

import { Choice } from "../components/fields.js";
import { house } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { clockNames, duration } from "../lib/terms.js";
import { html } from "../lib/ui.js";

/** @typedef {number | "daily"} Clock The seconds for a move, or a move a day. */

/**
 * The named clocks, the house's own and perhaps one more, shortest first.
 * @param {GameKind} game @param {number} [also] @returns {Clock[]}
 */
function clocksOf(game, also = house.move_seconds) {
  const seconds = new Set([...Object.keys(clockNames()).map(Number), house.move_seconds, also]);
  const live = [...seconds].sort((a, b) => a - b);
  return game === "flut" ? [...live, "daily"] : live;
}

/**
 * The chosen clock if the game offers it, and otherwise the house's.
 * @param {{game: GameKind, clock?: Clock}} setup @param {number} [also]
 */
export const clockOf = ({ game, clock }, also) =>
  clock && clocksOf(game, also).includes(clock) ? clock : house.move_seconds;

/** A clock as a new game's options. @param {Clock} clock */
export const clockOptions = (clock) =>
  clock === "daily" ? { pace: "daily" } : { move_seconds: clock };

/**
 * `live` leaves out the daily pace, and `also` is one more clock to offer.
 * @param {{setup: {game: GameKind, clock?: Clock}, change: (to: {clock: Clock}) => void,
 *   hint?: string, live?: boolean, also?: number}} props
 */
export function ClockField({ setup, change, hint, live, also }) {
  const clocks = clocksOf(setup.game, also).filter((clock) => !live || clock !== "daily");
  const options = clocks.map((value) =>
    value === "daily"
      ? { value, label: t("Daily"), detail: t("1 day") }
      : {
          value,
          label: clockNames()[value] ?? (value === house.move_seconds ? t("Usual") : t("Custom")),
          detail: duration(value),
        },
  );
  return html`
    <${Choice}
      legend=${t("Time for each move")}
      options=${options}
      hint=${hint}
      value=${clockOf(setup, also)}
      onChange=${(/** @type {Clock} */ clock) => change({ clock })}
    />
  `;
}

/** @param {{setup: {rated: boolean}, change: (to: {rated: boolean}) => void}} props */
export function RatedField({ setup, change }) {
  const options = [
    { value: true, label: t("Rated") },
    { value: false, label: t("Casual") },
  ];
  return html`
    <${Choice}
      legend=${t("Rated or casual")}
      options=${options}
      value=${setup.rated}
      onChange=${(/** @type {boolean} */ rated) => change({ rated })}
    />
  `;
}

/** @param {{setup: {listed: boolean}, change: (to: {listed: boolean}) => void, daily?: boolean}} props */
export function ListingField({ setup, change, daily }) {
  const options = [
    { value: true, label: daily ? t("Anyone") : t("Anyone in the lobby") },
    { value: false, label: t("By invitation") },
  ];
  return html`
    <${Choice}
      legend=${t("Who may join")}
      options=${options}
      value=${setup.listed}
      onChange=${(/** @type {boolean} */ listed) => change({ listed })}
    />
  `;
}
