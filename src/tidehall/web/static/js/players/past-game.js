// A finished game as it went for one member: won, drawn or lost, and against whom.

import { PlayerLink } from "../components/player-link.js";
import { ConfluxThumbnail } from "../conflux/pictures.js";
import { tableName } from "../flut/names.js";
import { FlutThumbnail } from "../flut/pictures.js";
import { GAME_NAMES } from "../game/heading.js";
import { dateAndTime, t } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { GameCard } from "../lobby/game-card.js";

/** As in a record, sharing first place is a draw. @param {View} view @param {number} seat */
function outcomeFor({ winners }, seat) {
  if (winners.length && !winners.includes(seat)) return ["loss", t("Lost")];
  return winners.length === 1 ? ["gain", t("Won")] : ["", t("Drawn")];
}

/** @param {{view: View, player: string}} props */
export function PastGame({ view, player }) {
  const names = view.players.map(({ name }) => name ?? "");
  const seat = names.indexOf(player);
  // They played it under another name.
  if (seat < 0)
    return html`
      <${GameCard} view=${view} />
    `;
  const [colour, outcome] = outcomeFor(view, seat);
  const opponents = names.filter((_, each) => each !== seat);
  return html`
    <li class="past-game game-card card">
      <span class="thumbnail ${view.game}-art" aria-hidden="true">
        <${view.game === "flut" ? FlutThumbnail : ConfluxThumbnail} view=${view} />
      </span>
      <span class="game-card-text">
        <a href="/games/${view.id}">
          <strong class=${colour}>${outcome}</strong>
          ${` · ${view.table ? tableName(view.table) : GAME_NAMES[view.game]}`}
        </a>
        <span class=${classes(opponents.length > 1 && "several")}>
          ${t("against")}
          ${opponents.map(
            (name, index) => html`
              ${index ? ", " : " "}
              <${PlayerLink} name=${name} />
            `,
          )}
        </span>
        <time datetime=${view.changed_at}>${dateAndTime(view.changed_at)}</time>
      </span>
    </li>
  `;
}
