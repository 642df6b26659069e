import { number, tn } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { Fit } from "./fit.js";

/**
 * @typedef {object} RankingProps
 * @property {string} title
 * @property {string[]} columns The headings of the scores.
 * @property {{place: number, name: string, scores: number[], lit?: boolean}[]} rows
 * @property {number} most How many rows there is room for.
 */

/** The top of a table of scores. @param {RankingProps} props */
export const Ranking = ({ title, columns, rows, most }) => html`
  <section class="tv-ranking tv-panel">
    <table aria-label=${title}>
      <thead>
        <tr>
          <th scope="col" colspan="2"><h2 class="tv-label">${title}</h2></th>
          ${columns.map(
            (column) => html`
              <th scope="col">${column}</th>
            `,
          )}
        </tr>
      </thead>
      <tbody>
        ${rows.slice(0, most).map(
          ({ place, name, scores, lit }, order) => html`
            <tr key=${name} class=${classes(lit && "lit")} style=${{ "--order": order }}>
              <td>${scores.some(Boolean) ? number(place) : "–"}</td>
              <th scope="row">
                <${Fit}><bdi>${name}</bdi><//>
              </th>
              ${scores.map(
                (score) => html`
                  <td>${number(score)}</td>
                `,
              )}
            </tr>
          `,
        )}
      </tbody>
    </table>
    ${
      rows.length > most &&
      html`
        <p>${tn("and {n} more", "and {n} more", rows.length - most)}</p>
      `
    }
  </section>
`;
