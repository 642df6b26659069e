import { Fit } from "../../big-screen/fit.js";
import { Names } from "../../big-screen/names.js";
import { t } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { winsInWords } from "../words.js";

/** Who is in which team, and how the teams stand. @param {{teams: Party["teams"]}} props */
export function Rosters({ teams }) {
  const most = Math.max(...teams.map((team) => team.wins));
  return html`
    <section class="tv-rosters tv-panel" aria-label=${t("Teams")}>
      <${Fit}>
        <ul>
          ${teams
            .toSorted((a, b) => b.wins - a.wins)
            .map(
              ({ name, members, wins }) => html`
                <li key=${name} class=${classes(most > 0 && wins === most && "lit")}>
                  <header>
                    <h2>${name}</h2>
                    <span>${most > 0 && winsInWords(wins)}</span>
                  </header>
                  <${Names} names=${members} />
                </li>
              `,
            )}
        </ul>
      <//>
    </section>
  `;
}
