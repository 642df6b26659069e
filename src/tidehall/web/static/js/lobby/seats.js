// The seats of a game that waits: who sits in each, or for whom it is kept.

import { PlayerLink, shownName } from "../components/player-link.js";
import { Emblem } from "../game/emblem.js";
import { MemberName, useGameRatings } from "../game/members.js";
import { me } from "../lib/house.js";
import { dollars, t } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";

/** The names of those whose answer a game waits for. @param {View} view */
export const awaitedNames = ({ players }) => [
  ...new Set(players.flatMap(({ kept_for, declined }) => (declined ? [] : (kept_for ?? [])))),
];

/** @param {View} view */
export const declinedNames = ({ players }) => [
  ...new Set(players.flatMap(({ kept_for, declined }) => (declined ? (kept_for ?? []) : []))),
];

/** Whether a seat is free for whoever finds the game. @param {View} view */
export const hasOpenSeat = ({ players }) =>
  players.some(({ name, kept_for, declined }) => name === null && (declined || !kept_for));

/** @param {View} view */
export const challengerName = ({ players, challenger }) =>
  shownName(players[challenger ?? -1]?.name ?? "");

/** @param {View} view */
export const isOwnChallenge = ({ players, challenger }) =>
  Boolean(players[challenger ?? -1]?.yours);

/** @param {{view: View}} props */
export function Seats({ view }) {
  const ratings = useGameRatings(view);
  return html`
    <ul class="seated">
      ${view.players.map(
        ({ name, kept_for, declined }, seat) => html`
          <li class=${classes(name === null && "open", declined && "declined")}>
            ${
              view.game === "flut" &&
              html`
                <${Emblem} seat=${seat} />
              `
            }
            ${
              kept_for
                ? html`
                    <span class="player-name"><${PlayerLink} name=${kept_for} /></span>
                  `
                : html`
                    <${MemberName}
                      view=${view}
                      seat=${seat}
                      ratings=${name ? ratings : undefined}
                    />
                  `
            }
            ${tags(view, seat).map(
              (tag) => html`
                <span class="tag">${tag}</span>
              `,
            )}
          </li>
        `,
      )}
    </ul>
  `;
}

/** @param {View} view @param {number} seat */
function tags(view, seat) {
  const { yours, kept_for, declined } = view.players[seat];
  if (declined) return [t("declined")];
  if (kept_for) return [kept_for === me.get()?.name ? t("reserved for you") : t("reserved")];
  const champion = view.game === "conflux" && view.champion?.seat === seat && view.champion;
  return [
    ...(champion ? [t("champion, {total}", { total: dollars(champion.total) })] : []),
    ...(yours ? [t("you")] : []),
  ];
}
