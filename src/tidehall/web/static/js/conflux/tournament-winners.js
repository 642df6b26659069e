// The winners of CONFLUX tournaments, for the scores page.

import { Paged } from "../components/paged.js";
import { PlayerLink } from "../components/player-link.js";
import { Empty } from "../components/states.js";
import { date, joinWithDots, t, tn } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

export const TournamentWinners = () => html`
  <section class="card">
    <h2>${t("Tournament winners")}</h2>
    <${Paged}
      path="/conflux/tournament-winners"
      field="tournaments"
      size=${5}
      empty=${html`
        <${Empty}>${t("Nobody has won a tournament yet.")}<//>
      `}
    >
      ${(/** @type {Api["WonTournament"][]} */ tournaments) => html`
        <ul class="entries">
          ${tournaments.map(row)}
        </ul>
      `}
    <//>
  </section>
`;

/** @param {Api["WonTournament"]} tournament */
const row = ({ id, name, winners, players, at }) => html`
  <li key=${id}>
    <span>
      <strong>
        ${winners.map(
          (winner, index) => html`
            ${index > 0 && ", "}
            <${PlayerLink} name=${winner} />
          `,
        )}
      </strong>
      <small>
        <a href="/tournaments/${id}"><bdi>${name}</bdi></a>
      </small>
      <small class="hint">
        ${joinWithDots(tn("{n} player", "{n} players", players), date(at))}
      </small>
    </span>
  </li>
`;
