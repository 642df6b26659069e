// Play online: a seat with whoever waits, or else a game that waits for them.

import { get } from "../api.js";
import { ownSeats } from "../game/players.js";
import { enter, OPEN, person, start } from "../game/starting.js";
import { t } from "../i18n.js";
import { Icon } from "../parts/icons.js";
import { ensureName } from "../people/entrance.js";
import { chosenPuzzles } from "../puzzles/choice.js";
import { useAction } from "../requests.js";
import { html } from "../ui.js";

/** @param {GameKind} game */
async function pair(game) {
  await ensureName();
  // Strangers meet on the built-in phrases, which neither of them wrote.
  const puzzles = game === "conflux" ? await chosenPuzzles(false) : undefined;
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
    ? enter(`/games/${found.id}/join`)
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
