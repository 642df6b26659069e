// The evening's scores as tables.

import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { ownTeam } from "./place.js";

/** @typedef {{place: number, name: string, scores: number[]}} Row */

/** @param {{party: Party, top?: number}} props With `top`, only so many and the member's own row. */
export function Standings({ party, top }) {
  const { teams, standings, you } = party;
  const guessed = standings.some((each) => each.guess_points);
  const teamRows = teams
    .toSorted((a, b) => b.wins - a.wins)
    .map(({ name, wins }) => ({
      place: 1 + teams.filter((other) => other.wins > wins).length,
      name,
      scores: [wins],
    }));
  const rows = standings.map(({ place, name, wins, guess_points }) => ({
    place,
    name,
    scores: guessed ? [wins, guess_points] : [wins],
  }));
  return html`
    ${
      teams.length > 0 &&
      html`
        <${Table} columns=${[t("Team"), t("Wins")]} rows=${teamRows} own=${ownTeam(party)?.name} />
      `
    }
    <${Table}
      columns=${[t("Name"), t("Wins"), ...(guessed ? [t("Guess points")] : [])]}
      rows=${rows}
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
