// The members with the best ratings in one game.

import { Paged } from "../components/paged.js";
import { PlayerLink } from "../components/player-link.js";
import { Empty } from "../components/states.js";
import { me } from "../lib/house.js";
import { number, t } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { HomeBoard } from "./home-bbs.js";
import { Rating, whyProvisional } from "./rating.js";

/** @param {{game: GameKind, title: string}} props */
export function RatingList({ game, title }) {
  const own = me.use()?.name;
  /** @param {Api["RatedPlayer"][]} rows */
  const table = (rows) => html`
    <table class="table">
      <thead>
        <tr>
          <th scope="col" class="rank"><span class="visually-hidden">${t("Place")}</span></th>
          <th scope="col" class="wide">${t("Name")}</th>
          <th scope="col">${t("Rating")}</th>
          <th scope="col">${t("Games")}</th>
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) => html`
            <tr class=${classes(row.name === own && "own")}>
              <td class="rank">${row.rank}</td>
              <th scope="row" class="wide">
                <${PlayerLink} name=${row.name} />
                <${HomeBoard} name=${row.board} />
              </th>
              <td>
                <strong><${Rating} rating=${row.rating} provisional=${row.provisional} /></strong>
              </td>
              <td>${number(row.games)}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
    ${
      rows.some((row) => row.provisional) &&
      html`
        <p class="hint">${whyProvisional()}</p>
      `
    }
  `;
  const nobody = html`
    <${Empty}>${t("Nobody has a rating yet. Finish a game online against a person to get one.")}<//>
  `;
  return html`
    <section class="card rating-list">
      <h2>${title}</h2>
      <${Paged} path="/ratings?game=${game}" field="players" empty=${nobody}>${table}<//>
    </section>
  `;
}
