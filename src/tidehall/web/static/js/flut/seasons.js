// The seasons of the Rankings.

import { Paged } from "../components/paged.js";
import { PlayerLink } from "../components/player-link.js";
import { date, number, t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** @param {{season: number, since: string}} props */
export function PresentSeason({ season, since }) {
  const values = { number: season, date: date(since) };
  return html`
    <p class="hint">${t("Season {number}, since {date}", values)}</p>
  `;
}

/** @param {{ledger: string}} props One of the house's ledgers. */
export function PastSeasons({ ledger }) {
  /** @param {Api["PastSeason"][]} seasons */
  const tables = (seasons) => seasons.map(topThree);
  return html`
    <section class="card past-seasons">
      <h2>${t("Past seasons")}</h2>
      <${Paged}
        path="/seasons"
        field=${(/** @type {any} */ reply) => reply[ledger].past}
        size=${3}
        empty=${null}
      >
        ${tables}
      <//>
    </section>
  `;
}

/** @param {Api["PastSeason"]} past */
const topThree = (past) => html`
  <table class="table">
    <caption>
      <strong>${t("Season {number}", { number: past.number })}</strong>
      <span class="hint">${t("until {date}", { date: date(past.ended_at) })}</span>
    </caption>
    <thead class="visually-hidden">
      <tr>
        <th scope="col">${t("Place")}</th>
        <th scope="col">${t("Name")}</th>
        <th scope="col">${t("Points")}</th>
      </tr>
    </thead>
    <tbody>
      ${past.top.map(
        (leader, index) => html`
          <tr>
            <td class="rank">${index + 1}</td>
            <th scope="row" class="wide"><${PlayerLink} name=${leader.name} /></th>
            <td><strong>${number(leader.points)}</strong></td>
          </tr>
        `,
      )}
      ${
        !past.top.length &&
        html`
          <tr><td class="wide hint" colspan="3">${t("Nobody scored.")}</td></tr>
        `
      }
    </tbody>
  </table>
`;
