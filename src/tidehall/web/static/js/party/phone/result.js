// Between two games: how the last one went, and what comes next.

import { shownName } from "../../components/player-link.js";
import { headline } from "../../game/players.js";
import { dollars, t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { Headline } from "./frame.js";
import { GuessResult } from "./private-guess.js";
import { Standings } from "./standings.js";
import { UpNext } from "./waiting.js";

const ROWS = 5;

/** @param {{party: Party, view: View, act: import("../connection.js").Act}} props */
export function Result({ party, view, act }) {
  const won = party.on_stage?.winners.includes(party.you.name ?? "");
  const inTeams = party.on_stage?.seats[0].team !== null;
  const cheer = inTeams ? t("Your team wins!") : t("You win!");
  return html`
    <div class="phone-sheet">
      <${Headline} icon="crown" title=${won && view.winners.length === 1 ? cheer : headline(view)}>
        <${Scores} view=${view} />
        ${
          view.game === "conflux" &&
          html`
            <p class="phone-phrase">${view.phrase}</p>
          `
        }
        <${GuessResult} party=${party} />
      <//>
      <${UpNext} party=${party} act=${act} />
      <section class="card">
        <h2>${t("Standings")}</h2>
        <${Standings} party=${party} top=${ROWS} />
      </section>
    </div>
  `;
}

/** @param {{view: View}} props */
function Scores({ view }) {
  const score = (/** @type {number} */ seat) =>
    view.game === "conflux"
      ? dollars(view.money[seat])
      : t("{count} full", { count: view.standings[seat].thirds[2] });
  return html`
    <ul class="phone-final-scores">
      ${view.players.map(
        ({ name }, seat) => html`
          <li>
            <bdi>${shownName(name ?? "")}</bdi>
            <b>${score(seat)}</b>
          </li>
        `,
      )}
    </ul>
  `;
}
