import { shownName } from "../../components/player-link.js";
import { toast } from "../../components/toast.js";
import { refreshTurns, turns } from "../../lib/house.js";
import { formatList, t } from "../../lib/i18n.js";
import { navigate } from "../../lib/router.js";
import { when } from "../../lib/time.js";
import { html } from "../../lib/ui.js";
import { tableName } from "../names.js";

/** Goes to the next game in which it is one's turn, if there is one. @param {{from?: string}} props */
export function NextTurnButton({ from }) {
  const elsewhere = () => turns.get().filter((turn) => turn.due && turn.game_id !== from);
  turns.use();
  const go = async () => {
    await refreshTurns();
    const all = turns.get().filter((turn) => turn.due);
    const after = all[all.findIndex((turn) => turn.game_id === from) + 1] ?? elsewhere()[0];
    if (after) navigate(`/games/${after.game_id}`);
    else toast(nextTurnInWords());
  };
  const count = elsewhere().length;
  if (!count) return null;
  return html`
    <button class="button primary" onClick=${go}>
      ${t("Play my next turn")}
      <span class="count">${count}</span>
    </button>
  `;
}

/** @param {Turn} turn */
export function gameOfTurn({ table, pace, others }) {
  if (table) return tableName(table);
  if (pace === "live") return t("Live game");
  return t("Tournament game against {names}", { names: formatList(others.map(shownName)) });
}

export function nextTurnInWords() {
  const [next] = turns.get();
  if (!next) return t("You have no turn coming.");
  const game = gameOfTurn(next);
  return next.due
    ? t("Your turn is now: {game}.", { game })
    : t("Your next turn is {when}: {game}.", { game, when: when(next.at) });
}
