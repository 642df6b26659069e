// One game in small: its live board, its players, and how it stands.

import { Fit } from "../../big-screen/fit.js";
import { Emblem } from "../../game/emblem.js";
import { usePlayback } from "../../game/playback.js";
import { number, t } from "../../lib/i18n.js";
import { subscribe } from "../../lib/stream.js";
import { classes, html, useEffect, useMemo, useRef } from "../../lib/ui.js";
import { pointsInWords } from "../points.js";
import { isUnfinished } from "../progress.js";
import { Name } from "./name.js";
import { TimeToCome } from "./time-to-come.js";
import { listOf, resultInWords, waitingInWords } from "./words.js";

/** @typedef {import("./small-games.js").SmallGame<any>} SmallGame */
/** @typedef {{game: Api["TournamentGame"], kind: SmallGame, season: boolean, alone: boolean, seats: number}} TableProps */

/** @param {TableProps} props */
export function Table({ game, kind, season, alone, seats }) {
  const { table, players, places, shares, state } = game;
  const scene = useBoard(game, kind, alone);
  // Each change to the tournament draws this again, and need not touch the board.
  const board = useMemo(() => scene && kind.draw(scene), [scene]);
  // The result waits until the board has shown the last move.
  const over = !isUnfinished(game) && !scene?.hold;
  const onTurn = scene && state !== "gathering" && !over ? kind.onTurn(scene) : undefined;
  const waiting = season ? t("Not played yet") : waitingInWords(game);
  const saidByBoard = scene && kind.namesWinner && scene.view.over;
  const notice = state === "gathering" ? waiting : over && !saidByBoard && resultInWords(game);
  /** @param {number} seat */
  const score = (seat) => {
    if (over)
      return shares ? `${shares[seat] ? "+" : ""}${pointsInWords(shares[seat], seats)}` : "–";
    return scene && state !== "gathering" ? kind.score(scene, seat) : "";
  };
  return html`
    <li class=${classes("tv-table", over && "over", alone && "alone")}>
      <header>
        <h3>${t("Table {number}", { number: number(table) })}</h3>
        <p>${over && remarkOn(game)}</p>
      </header>
      <div class="tv-small-board">
        <div inert>${board}</div>
        ${
          notice &&
          html`
            <div class="tv-table-notice">
              <${Fit}>
                <p>
                  ${notice}
                  <${TimeToCome} view=${state === "gathering" ? scene?.view : undefined} />
                </p>
              <//>
            </div>
          `
        }
      </div>
      <ol>
        ${players.map(
          (name, seat) => html`
            <li
              class=${classes(over && places?.[seat] === 1 && "won")}
              aria-current=${seat === onTurn}
              data-seat=${kind.coloured ? seat : undefined}
            >
              ${
                kind.coloured &&
                html`
                  <${Emblem} seat=${seat} />
                `
              }
              <${Name} name=${name} />
              <b>${score(seat)}</b>
            </li>
          `,
        )}
      </ol>
    </li>
  `;
}

/** @param {Api["TournamentGame"]} game */
function remarkOn({ state, players, missing }) {
  if (state === "entered") return t("Director’s decision");
  if (state === "voided") return t("Voided");
  if (state === "unplayed") return t("Not played");
  return (
    missing.length > 0 &&
    t("Absent: {names}", { names: listOf(missing.map((seat) => players[seat])) })
  );
}

/**
 * The scene that a spectator has, without sound or finale. A game that does not count as it was
 * played has none.
 * @param {Api["TournamentGame"]} game @param {SmallGame} kind @param {boolean} alone
 */
function useBoard(game, kind, alone) {
  const isAlone = useRef(alone);
  isAlone.current = alone;
  const playback = usePlayback((before, view) =>
    kind
      .script(before, view, isAlone.current)
      .filter((scene) => !scene.finale)
      .map((scene) => ({ ...scene, sound: undefined, say: undefined })),
  );
  const counts = isUnfinished(game) || game.state === "played";
  useEffect(() => {
    if (!counts) return;
    // With `game:ID`, a director who plays would have opened their game, and started its clock.
    return subscribe(`board:${game.id}`, {
      onEvent({ view }) {
        const { latest } = playback;
        if (view.revision === latest?.revision) return;
        // A move ends the show of the one before, so that the room never sees what a phone has hidden.
        if (view.seq === latest?.seq) playback.push(view);
        else playback.step(view);
      },
    });
  }, [counts]);
  return counts ? playback.scene : undefined;
}
