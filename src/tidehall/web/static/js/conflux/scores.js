// The top ten and the saved game, each of which can be reset alone.

import { useAction } from "../components/action.js";
import { ConfirmDialog, DialogButton } from "../components/dialog.js";
import { Icon } from "../components/icons.js";
import { namesMembers, PlayerLink } from "../components/player-link.js";
import { Empty, Fetched } from "../components/states.js";
import { requestAsking } from "../game/asking.js";
import { HomeBoard } from "../game/home-bbs.js";
import { FaceInScores } from "../game/opponent-record.js";
import { headline, nameOf, namesOf } from "../game/players.js";
import { RatingList } from "../game/rating-list.js";
import { ScoresPage } from "../game/scores-page.js";
import { remove } from "../lib/api.js";
import { useFetched } from "../lib/fetching.js";
import { house } from "../lib/house.js";
import { date, dollars, joinWithDots, t, tn } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { NameReign } from "./name-reign.js";
import { TournamentWinners } from "./tournament-winners.js";

/** @typedef {Api["Reign"]} Reign */

/** @type {import("../game/scores-page.js").MainList} */
const TOP_TEN = { path: (ledger) => `/conflux/top-ten?ledger=${ledger}`, field: "reigns" };

/** @param {{ledger?: string}} props */
export default function ConfluxScores({ ledger }) {
  const content = (/** @type {string} */ shown) => html`
    <${Reigns} ledger=${shown} />
  `;
  return html`
    <${ScoresPage}
      game="conflux"
      ledger=${ledger}
      shared=${[["live", t("Online")]]}
      list=${TOP_TEN}
    >
      ${content}
    <//>
  `;
}

/** @param {{ledger: string}} props */
function Reigns({ ledger }) {
  const own = ledger === "own";
  const topTen = useFetched(TOP_TEN.path(ledger));
  const saved = useFetched(own ? "/conflux/saved-game" : null);

  const act = useAction();
  const reload = () => {
    topTen.reload();
    saved.reload();
  };
  const resetSavedGame = () =>
    requestAsking("DELETE", "/conflux/saved-game", undefined, t("Reset")).then(reload);

  /** @param {() => void} close */
  const resetTopTen = (close) => html`
    <${ConfirmDialog}
      title=${t("Reset the top ten")}
      label=${t("Reset")}
      danger
      action=${() => remove("/conflux/top-ten").then(topTen.reload)}
      onClose=${close}
    >
      <p>${t("The list is emptied for good. The saved game and its champion stay.")}</p>
    <//>
  `;

  /** @param {Api["TopTen"]} reply */
  const list = ({ reigns }) => {
    if (!reigns.length)
      return html`
        <${Empty}>
          ${own ? t("Win a game, and your name heads this list.") : t("Win a game online against a person, and your name heads this list.")}
        <//>
      `;
    return html`
      <${TopTen} reigns=${reigns} ledger=${ledger} onNamed=${reload} />
      ${
        own &&
        html`
          <div class="tools">
            <${DialogButton} class="button quiet" dialog=${resetTopTen}>
              <${Icon} name="bin" />
              ${t("Reset the top ten")}
            <//>
          </div>
        `
      }
    `;
  };

  /** @param {{game: ConfluxView | null}} reply */
  const savedGame = ({ game }) => {
    if (!game)
      return html`
        <${Empty}>${t("No game is running, and nobody is champion.")}<//>
      `;
    return html`
      ${
        game.champion &&
        html`
          <div class="champion conflux-art">
            <${Icon} name="crown" label=${t("Champion")} />
            <bdi>${nameOf(game, game.champion.seat)}</bdi>
            <strong>${dollars(game.champion.total)}</strong>
            <span>${tn("{n} win in a row", "{n} wins in a row", game.champion.wins)}</span>
          </div>
        `
      }
      <p>${joinWithDots(namesOf(game, [0, 1]), headline(game))}</p>
      <div class="buttons">
        <a class="button primary" href="/games/${game.id}">${t("To the game")}</a>
        <button class="button quiet" onClick=${() => act(resetSavedGame)}>
          <${Icon} name="bin" />
          ${t("Reset the saved game")}
        </button>
      </div>
    `;
  };

  return html`
    <div class="scores">
      <section class="card">
        <h2>${t("Top ten")}</h2>
        <${Fetched} from=${topTen}>${list}<//>
      </section>
      ${
        own
          ? html`
              <section class="card">
                <h2>${t("Saved game")}</h2>
                <${Fetched} from=${saved}>${savedGame}<//>
              </section>
            `
          : html`
              <div class="column">
                <${RatingList} game="conflux" title=${t("Ratings")} />
                ${
                  house.public &&
                  html`
                    <${TournamentWinners} />
                  `
                }
              </div>
            `
      }
    </div>
  `;
}

/** @param {{reigns: Reign[], ledger: string, onNamed: () => void}} props */
const TopTen = ({ reigns, ledger, onNamed }) => html`
  <table class="table">
    <thead>
      <tr>
        <th scope="col" class="rank"><span class="visually-hidden">${t("Place")}</span></th>
        <th scope="col" class="wide">${t("Champion")}</th>
        <th scope="col">${t("Wins")}</th>
        <th scope="col">${t("Total")}</th>
      </tr>
    </thead>
    <tbody>
      ${reigns.map(
        (reign, index) => html`
          <tr>
            <td class="rank">${index + 1}</td>
            <th scope="row" class="wide" tabindex=${ledger === "own" ? -1 : undefined}>
              <${FaceInScores} name=${reign.name} ledger=${ledger} />
              <${PlayerLink} name=${reign.name} member=${namesMembers(ledger)} />
              <${HomeBoard} name=${reign.board} />
              ${
                reign.unnamed &&
                html`
                  <${NameReign} name=${reign.name} win=${reign.unnamed} onNamed=${onNamed} />
                `
              }
              <small class="hint">${reign.reigning ? t("Current champion") : date(reign.at)}</small>
            </th>
            <td>${reign.wins}</td>
            <td><strong>${dollars(reign.total)}</strong></td>
          </tr>
        `,
      )}
    </tbody>
  </table>
`;
