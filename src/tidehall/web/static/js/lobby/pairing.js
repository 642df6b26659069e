// Play online: join a game that is waiting for a player, or else open one.

import { ensureName } from "../account/sign-in.js";
import { useAction } from "../components/action.js";
import { Icon } from "../components/icons.js";
import { chosenPhrases } from "../conflux/phrases/choice.js";
import { ownSeats } from "../game/players.js";
import { goToGame, OPEN, person, start } from "../game/starting.js";
import { get } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** @param {GameKind} game */
async function pair(game) {
  await ensureName();
  // Pair only on built-in phrases, because the author of a pack knows its answers.
  const puzzles = game === "conflux" ? await chosenPhrases(false) : undefined;
  /** @type {View[]} */
  const lobby = (await get("/lobby")).games;
  const waiting = lobby.filter(
    (view) =>
      view.game === game &&
      (view.game === "flut" || (view.language === puzzles?.language && !view.pack)),
  );
  const found =
    waiting.find((view) => ownSeats(view).length) ??
    waiting.findLast(
      (view) => view.joinable && view.players.length === 2 && !view.players.some(({ bot }) => bot),
    );
  await (found
    ? goToGame(`/games/${found.id}/join`)
    : start({ game, players: [person(0), OPEN], ...puzzles }));
}

/** @param {{game: GameKind}} props */
export function PlayOnline({ game }) {
  const act = useAction();
  return html`
    <button class="button primary online" onClick=${() => act(() => pair(game))}>
      <${Icon} name="globe" />
      ${t("Play online")}
    </button>
  `;
}
