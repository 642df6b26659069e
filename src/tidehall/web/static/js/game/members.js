// The members who sit in a game: their names, which lead to their pages, and their ratings.

import { Dialog, DialogButton } from "../components/dialog.js";
import { PlayerLink, playerPath } from "../components/player-link.js";
import { Fetched } from "../components/states.js";
import { useFetched } from "../lib/fetching.js";
import { house } from "../lib/house.js";
import { joinWithDots, signed, t, tn } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { nameOf, ownSeats, PlayerName } from "./players.js";
import { Rating, whyProvisional } from "./rating.js";
import { gamesIn, leadInWords, usePlayer } from "./wins-and-losses.js";

/** @typedef {Api["GameRatings"]} GameRatings */

/**
 * Nothing until they have come, and nothing for a game at one screen, a lesson or a file.
 * @param {View} view @param {string} [id] For a replay, whose views have none.
 * @returns {GameRatings | undefined}
 */
export function useGameRatings(view, id = view.local ? "" : view.id) {
  const version = JSON.stringify([view.id && view.over, view.voided, view.players]);
  return useFetched(house.public && id ? `/games/${id}/ratings` : null, { version }).data;
}

/**
 * A seat's name. A member's leads to their page, and has their rating beside it.
 * @param {{view: View, seat: number, ratings?: GameRatings, hideRating?: boolean}} props
 */
export function MemberName({ view, seat, ratings, hideRating }) {
  const { name, rating, provisional } = ratings?.players[seat] ?? {};
  const written = html`
    <bdi>${nameOf(view, seat)}</bdi>
  `;
  /** @param {() => void} close */
  const glance = (close) => html`
    <${Glance} name=${name} game=${view.game} onClose=${close} />
  `;
  const link = isOnTheClock(view)
    ? html`
        <${DialogButton} class="player-link" dialog=${glance}>${written}<//>
      `
    : html`
        <a class="player-link" href=${playerPath(name ?? "")}>${written}</a>
      `;
  return html`
    <${PlayerName} view=${view} seat=${seat} written=${name ? link : written}>
      ${
        !hideRating &&
        typeof rating === "number" &&
        html`
          <${Rating} rating=${rating} provisional=${provisional} />
        `
      }
    <//>
  `;
}

/** Whether the visitor could lose on time by leaving. A slip of the thumb must not take them away. */
const isOnTheClock = (/** @type {View} */ view) =>
  view.status === "running" &&
  !(view.game === "flut" && view.pace === "daily") &&
  ownSeats(view).length > 0;

/** The top of a member's page, over the game. @param {{name: string, game: GameKind, onClose: () => void}} props */
function Glance({ name, game, onClose }) {
  /** @param {Api["PlayerPage"]} player */
  const facts = ({ ratings, records, versus_by_game }) => {
    const { wins, draws, losses } = records[game];
    const versus = versus_by_game?.[game];
    return html`
      <p class="glance-rating">
        <${Rating} rating=${ratings[game].rating} provisional=${ratings[game].provisional} />
      </p>
      <p>
        ${joinWithDots(tn("{n} win", "{n} wins", wins), tn("{n} draw", "{n} draws", draws), tn("{n} loss", "{n} losses", losses))}
      </p>
      ${
        versus &&
        gamesIn(versus) > 0 &&
        html`
          <p><strong>${leadInWords(versus, name)}</strong></p>
        `
      }
      ${
        ratings[game].provisional &&
        html`
          <p class="hint">${whyProvisional()}</p>
        `
      }
    `;
  };
  return html`
    <${Dialog} title=${name} onClose=${onClose}>
      <div class="glance">
        <div><${Fetched} from=${usePlayer(name)}>${facts}<//></div>
        <p class="notice">${t("The game’s clock keeps running.")}</p>
        <div class="buttons">
          <button class="button primary" onClick=${onClose}>${t("Back to the game")}</button>
          <a class="button" href=${playerPath(name)}>${t("To the player’s page")}</a>
        </div>
      </div>
    <//>
  `;
}

/** What a finished game did to the ratings, or why nothing. @param {{view: View, ratings?: GameRatings}} props */
export function RatingChanges({ view, ratings }) {
  if (!ratings) return null;
  // A replay cannot tell a game with bots from one at one screen, where nobody expects a rating.
  const reason = view.id && ratings.why_not && reasons()[ratings.why_not];
  if (reason)
    return html`
      <p class="hint not-rated">${reason}</p>
    `;
  const seats = ratings.players
    .map((each, seat) => ({ ...each, seat }))
    .sort((one, other) => (other.change ?? 0) - (one.change ?? 0));
  const rows = seats.flatMap(({ name, rating, provisional, change, provisional_after, seat }) =>
    !name || typeof rating !== "number" || typeof change !== "number"
      ? []
      : html`
          <tr class=${classes(view.players[seat].yours && "own")}>
            <th scope="row"><${PlayerLink} name=${name} /></th>
            <td>
              <${Rating} rating=${rating} provisional=${provisional} />
              ${" → "}
              <${Rating} rating=${rating + change} provisional=${provisional_after} />
            </td>
            <td class=${classes(change > 0 && "gain", change < 0 && "loss")}>
              ${change ? signed(change) : "±0"}
            </td>
          </tr>
        `,
  );
  return (
    rows.length > 0 &&
    html`
      <div class="rating-changes">
        <table>
          <caption>${t("Ratings")}</caption>
          <tbody>${rows}</tbody>
        </table>
      </div>
    `
  );
}

/** A voided game says so itself, and nobody expects a rating of a party. @returns {Record<string, string | undefined>} */
const reasons = () => ({
  too_short: t("Not rated: the game ended before everyone had played twice."),
  unrated: t("Not rated: the game was set up that way."),
  own_phrases: t("Not rated: the game did not use the built-in phrases."),
  not_between_people: t("Not rated: only games between people count."),
});
