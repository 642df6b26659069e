// The viewer's daily games in tournaments, which have no table.

import { shownName } from "../../components/player-link.js";
import { useFetched } from "../../lib/fetching.js";
import { me, turns } from "../../lib/house.js";
import { formatList, joinWithDots, t } from "../../lib/i18n.js";
import { when } from "../../lib/time.js";
import { classes, html } from "../../lib/ui.js";

/** It renders nothing if there are none. */
export function TournamentGames() {
  const coming = turns.use().filter((turn) => turn.pace === "daily" && !turn.table);
  const version = String(coming.map((turn) => turn.game_id).sort());
  const { data } = useFetched(me.use() && "/tournaments?status=current", { version });
  /** @type {TournamentSummary[]} */
  const tournaments = data?.tournaments ?? [];
  const rows = tournaments
    .filter(({ pace }) => pace === "daily")
    .flatMap(({ name, you }) =>
      you.games.map((game) => ({
        ...game,
        name,
        turn: coming.find((each) => each.game_id === game.id),
      })),
    )
    .sort((a, b) => Number(Boolean(b.turn?.due)) - Number(Boolean(a.turn?.due)));
  if (!rows.length) return null;
  return html`
    <section class="card tournament-games">
      <h2>${t("Your tournament games")}</h2>
      <ul class="entries">
        ${rows.map(row)}
      </ul>
    </section>
  `;
}

/** @param {{id: string, name: string, round: number, others: string[], turn?: Turn}} game */
function row({ id, name, round, others, turn }) {
  const names = formatList(others.map(shownName));
  const state = turn ? t("Next turn {when}", { when: when(turn.at) }) : t("You can fill no more");
  return html`
    <li key=${id}>
      <span>
        <strong>${t("Round {round} against {names}", { round, names })}</strong>
        <small class="hint">${turn?.due ? name : joinWithDots(name, state)}</small>
      </span>
      <a class=${classes("button small", turn?.due && "primary")} href="/games/${id}">
        ${turn?.due ? t("Your turn") : t("To the game")}
      </a>
    </li>
  `;
}
