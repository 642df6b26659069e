// The evening's scores as tables.

import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { standingRows, teamRows } from "../standings.js";
import { standingColumns } from "../words.js";
import { ownTeam } from "./place.js";

/** @typedef {import("../standings.js").Row} Row */

/** @param {{party: Party, top?: number}} props With `top`, only so many and the member's own row. */
export function Standings({ party, top }) {
  const { teams, you } = party;
  return html`
    ${
      teams.length > 0 &&
      html`
        <${Table}
          columns=${[t("Team"), t("Wins")]}
          rows=${teamRows(teams)}
          own=${ownTeam(party)?.name}
        />
      `
    }
    <${Table}
      columns=${[t("Name"), ...standingColumns(party)]}
      rows=${standingRows(party)}
      own=${you.name}
      top=${top}
    />
  `;
}

/** @param {{columns: string[], rows: Row[], own?: string | null, top?: number}} props */
export function Table({ columns, rows, own, top = Infinity }) {
  const shown = rows.filter(({ name }, index) => index < top || name === own);
  return html`
    <table class="phone-standings">
      <thead>
        <tr>
          <th scope="col"><span class="visually-hidden">${t("Place")}</span></th>
          ${columns.map(
            (column) => html`
              <th scope="col">${column}</th>
            `,
          )}
        </tr>
      </thead>
      <tbody>
        ${shown.map(
          ({ place, name, scores }) => html`
            <tr key=${name} aria-current=${name === own}>
              <td>${place}</td>
              <th scope="row"><bdi>${name}</bdi></th>
              ${scores.map(
                (score) => html`
                  <td>${score}</td>
                `,
              )}
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}
