// The scores page of Flut!: Rankings with their seasons, the Hall, ratings and News.

import { Icon } from "../components/icons.js";
import { Paged } from "../components/paged.js";
import { namesMembers, PlayerLink } from "../components/player-link.js";
import { Empty } from "../components/states.js";
import { HomeBoard } from "../game/home-bbs.js";
import { FaceInScores } from "../game/opponent-record.js";
import { RatingList } from "../game/rating-list.js";
import { ScoresPage } from "../game/scores-page.js";
import { useFetched } from "../lib/fetching.js";
import { date, number, t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { Newspaper } from "./news.js";
import { PastSeasons, PresentSeason } from "./seasons.js";

/** @type {import("../game/scores-page.js").MainList} */
const LEADER = { path: (ledger) => `/flut/rankings?ledger=${ledger}&limit=1`, field: "rankings" };

/** @param {{ledger?: string}} props */
export default function FlutScores({ ledger }) {
  const shared = [
    ["daily", t("Daily")],
    ["live", t("Live")],
  ];
  const content = (/** @type {string} */ shown) => html`
    <${ScoreLists} ledger=${shown} />
  `;
  return html`
    <${ScoresPage} game="flut" ledger=${ledger} shared=${shared} list=${LEADER}>${content}<//>
  `;
}

/** @param {{ledger: string}} props */
function ScoreLists({ ledger }) {
  const ofTheHouse = namesMembers(ledger);
  /** @type {Api["Seasons"] | undefined} */
  const seasons = useFetched(ofTheHouse ? "/seasons?limit=1" : null).data?.[ledger];
  // The first season has no start, and a house that has had no other shows nothing of seasons.
  const since = seasons?.started_at;
  return html`
    <div class="scores">
      <div class="column">
        <section class="card">
          <h2>${t("Rankings")}</h2>
          ${
            since &&
            html`
              <${PresentSeason} season=${seasons.season} since=${since} />
            `
          }
          <${Paged}
            path="/flut/rankings?ledger=${ledger}"
            field="rankings"
            empty=${html`
              <${Empty}>
                ${ofTheHouse ? t("Finish a game online against a person to get into the rankings.") : t("Finish a game to get into the rankings.")}
              <//>
            `}
          >
            ${rankings(ledger)}
          <//>
        </section>
        <section class="card hall">
          <h2>
            <${Icon} name="crown" />
            ${t("Hall of Flut")}
          </h2>
          <${Paged}
            path="/flut/hall?ledger=${ledger}"
            field="hall"
            empty=${html`
              <${Empty}>
                ${t("Whoever reaches 1,000 points is honoured here, and the rankings start again.")}
              <//>
            `}
          >
            ${hall(ledger)}
          <//>
        </section>
        ${
          since &&
          html`
            <${PastSeasons} ledger=${ledger} />
          `
        }
      </div>
      <div class="column">
        ${
          ofTheHouse &&
          html`
            <${RatingList} game="flut" title=${t("Ratings")} />
          `
        }
        <${Newspaper} ledger=${ledger} size=${6} />
      </div>
    </div>
  `;
}

/** @type {(ledger: string) => (rows: Api["Ranking"][], offset: number, reply: Api["Rankings"]) => Children} */
const rankings =
  (ledger) =>
  (rows, offset, { hall_points }) => html`
    <table class="table">
      <thead>
        <tr>
          <th scope="col" class="rank"><span class="visually-hidden">${t("Place")}</span></th>
          <th scope="col" class="wide">${t("Name")}</th>
          <th scope="col">${t("Points")}</th>
          <th scope="col">${t("Games")}</th>
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row, index) => html`
            <tr>
              <td class="rank">${offset + index + 1}</td>
              <th scope="row" class="wide">
                <${FaceInScores} name=${row.name} ledger=${ledger} />
                <${PlayerLink} name=${row.name} member=${namesMembers(ledger)} />
                <${HomeBoard} name=${row.board} />
                <span
                  class="progress"
                  style=${{ "--share": Math.max(0, row.points) / hall_points }}
                />
              </th>
              <td><strong>${number(row.points)}</strong></td>
              <td>${number(row.games)}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
    <p class="hint">
      ${t("At {points} points a player enters the Hall of Flut, the hall of fame.", { points: number(hall_points) })}
    </p>
  `;

/** @type {(ledger: string) => (rows: Api["HallEntry"][]) => Children} */
const hall = (ledger) => (rows) => html`
  <table class="table">
    <thead>
      <tr>
        <th scope="col" class="wide">${t("Name")}</th>
        <th scope="col">${t("Games it took")}</th>
        <th scope="col">${t("Date")}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) => html`
          <tr>
            <th scope="row" class="wide">
              <${FaceInScores} name=${row.name} ledger=${ledger} />
              <${PlayerLink} name=${row.name} member=${namesMembers(ledger)} />
              <${HomeBoard} name=${row.board} />
            </th>
            <td>${number(row.games)}</td>
            <td>${date(row.at)}</td>
          </tr>
        `,
      )}
    </tbody>
  </table>
`;
