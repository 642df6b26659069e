// Who plays whom in a round, with the results that there are.

import { useFetched } from "../../lib/fetching.js";
import { number, t } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { pointsInWords } from "../points.js";
import { isUnfinished } from "../progress.js";
import { Name } from "./name.js";
import { Sheet } from "./sheet.js";
import { TimeToCome } from "./time-to-come.js";
import { withoutGame } from "./words.js";

const [WIDTH, LINE, AROUND] = [16.5, 1.7, 1];

/** @param {{round: Api["TournamentRound"], season: boolean, seats: number}} props */
export function Pairings({ round, season, seats }) {
  const lines = Math.max(2, ...round.games.map((game) => game.players.length));
  const tables = round.games.map(
    (game) => html`
      <${Table} key=${game.id} game=${game} season=${season} seats=${seats} />
    `,
  );
  const others = withoutGame(round).flatMap(({ label, names }) =>
    names.map(
      (name, order) => html`
        <li key=${`${label} ${order}`} class="tv-without-game">
          <div>
            <div class="tv-paired"><${Name} name=${name} /></div>
            <small>${label}</small>
          </div>
        </li>
      `,
    ),
  );
  const awaited = season ? undefined : round.games.find((game) => game.state === "gathering");
  // Without `peek`, a director who plays would have opened their game.
  const view = useFetched(awaited ? `/games/${awaited.id}?peek=true` : null).data;
  const call = html`
    ${t("Open your game on your phone.")}
    <${TimeToCome} view=${view} />
  `;
  return html`
    <${Sheet}
      name="tv-pairings"
      title=${round.over ? t("Results") : t("Who plays whom")}
      note=${awaited ? call : ""}
      entry=${{ width: WIDTH, height: lines * LINE + AROUND }}
      entries=${[...tables, ...others]}
    />
  `;
}

/** @param {{game: Api["TournamentGame"], season: boolean, seats: number}} props */
function Table({ game, season, seats }) {
  const { table, players, places, shares, missing } = game;
  /** @param {number} seat */
  function mark(seat) {
    if (!isUnfinished(game)) return shares ? pointsInWords(shares[seat], seats) : "–";
    return season || missing.includes(seat)
      ? ""
      : html`
          <span class="tv-here" role="img" aria-label=${t("is here")} />
        `;
  }
  const absent = isUnfinished(game) || game.state === "entered" ? [] : missing;
  return html`
    <li>
      <span class="tv-table-number">${number(table)}</span>
      <div>
        ${players.map(
          (name, seat) => html`
            <div class=${classes("tv-paired", places?.[seat] === 1 && "won")}>
              <${Name} name=${name} />
              ${
                absent.includes(seat) &&
                html`
                  <small>${t("absent")}</small>
                `
              }
              <b>${mark(seat)}</b>
            </div>
          `,
        )}
      </div>
    </li>
  `;
}
