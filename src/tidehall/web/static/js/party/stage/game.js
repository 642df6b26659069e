// The stage during a game, and its results once the finale is over.

import { Picture } from "../../big-screen/big-screen.js";
import { PausedCurtain } from "../../big-screen/curtain.js";
import { Fit } from "../../big-screen/fit.js";
import { Invitation } from "../../big-screen/invitation.js";
import { focusBoard } from "../../components/grid.js";
import { winnerIsOut } from "../../game/finale.js";
import { useLiveGame } from "../../game/live.js";
import { actingSeat, headline, nameOf } from "../../game/players.js";
import { joinWithDots, t } from "../../lib/i18n.js";
import { classes, html, useEffect } from "../../lib/ui.js";
import { useAsOnTheBoard } from "../following.js";
import { CONFLUX } from "./conflux.js";
import { FLUT } from "./flut.js";
import { Opening } from "./opening.js";
import { Results } from "./results.js";
import { takesGuesses } from "./right-guesses.js";
import { Seats } from "./seats.js";
import { UpNext } from "./up-next.js";

/** @type {Record<GameKind, StagedGame<any>>} */
const GAMES = { conflux: CONFLUX, flut: FLUT };

/**
 * @param {{party: Party, first: View, invitation: import("../../big-screen/invitation.js").InvitationProps,
 *   opening: boolean}} props `opening` is whether the game began while this page was open.
 */
export function Game({ party, first, invitation, opening }) {
  const kind = GAMES[first.game];
  const { playback, move, busy } = useLiveGame(first, kind.script);
  const scene = withoutOwnSeatsAtTheEnd(playback.scene ?? kind.script(undefined, first)[0]);
  const held = useAsOnTheBoard(party, scene);
  const { view } = scene;
  const atStage = actingSeat(view) !== undefined && !party.paused;
  useArrowsToBoard(atStage);
  const props = { scene, busy, skip: () => playback.skip(), move: atStage ? move : undefined };
  const board = html`
    <${kind.Board} ...${props} />
  `;
  if ((first.over || playback.finished) && party.status !== "playing")
    return html`
      <${Results}
        party=${party}
        invitation=${invitation}
        outcome=${{
          headline: headline(view),
          reason: kind.endInWords(view, party),
          board,
          phrase: view.game === "conflux" ? view.phrase : undefined,
        }}
      />
    `;

  const turn = kind.turn(scene);
  const seats = view.players.map((_, seat) => kind.seat(scene, seat));
  return html`
    <${Picture} layout="tv-game ${view.game}" style=${{ "--aspect": kind.aspect(view) }}>
      <div class=${classes("tv-board", atStage && "playable")}>
        ${board}${kind.cover?.(scene)}
        ${
          party.paused &&
          !view.over &&
          html`
            <${PausedCurtain} />
          `
        }
        ${
          opening &&
          !party.paused &&
          html`
            <${Opening} view=${view} number=${held.games_played + 1} />
          `
        }
      </div>
      <${Seats}
        view=${view}
        party=${held}
        seats=${seats}
        lit=${winnerIsOut(scene) ? view.winners : [turn]}
      />
      <section class="tv-call tv-panel" data-seat=${kind.colour?.(scene)}>
        <${Call}
          kind=${kind}
          scene=${scene}
          party=${held}
          atStage=${atStage && actingSeat(view) === turn}
        />
        <${kind.Extra} ...${props} />
      </section>
      <${Invitation} ...${invitation} />
    <//>
    <${UpNext}
      party=${held}
      guesses=${takesGuesses(party) && !view.over ? party.guesses : undefined}
      turn=${turn}
      playing=${seats.map((seat) => !seat.out)}
    />
  `;
}

/**
 * Whose turn it is and what has just happened.
 * @param {{kind: StagedGame<any>, scene: Scene, party: Party, atStage: boolean}} props
 */
function Call({ kind, scene, party, atStage }) {
  const { view } = scene;
  const turn = kind.turn(scene);
  const seat = turn === undefined ? undefined : party.on_stage?.seats[turn];
  const seatName = turn === undefined ? "" : nameOf(view, turn);
  const inTeam = seat && seat.team !== null;
  const { title, news } = winnerIsOut(scene)
    ? { title: headline(view), news: kind.endInWords(view, party) }
    : scene.finale
      ? kind.finaleCall(scene)
      : kind.call(scene, (inTeam && seat.name) || seatName);
  const above = [inTeam ? seatName : [], atStage ? t("Play here, at this screen") : []].flat();
  return html`
    <${Fit}>
      <p class="tv-label">${!scene.finale && joinWithDots(...above)}</p>
      <h2 key=${title} class="tv-pop">${title}</h2>
      <p class="tv-news">${news}</p>
    <//>
  `;
}

/** The whole room cheers, even if someone who played at the stage has lost. @param {Scene} scene */
function withoutOwnSeatsAtTheEnd(scene) {
  if (!scene.view.over) return scene;
  const players = scene.view.players.map((player) => ({ ...player, yours: false }));
  return { ...scene, view: { ...scene.view, players } };
}

/** An arrow key leads to the board, wherever the focus was left. @param {boolean} playable */
function useArrowsToBoard(playable) {
  useEffect(() => {
    if (!playable) return;
    /** @param {KeyboardEvent} event */
    const onKey = ({ key, target }) => {
      const used = /** @type {Element} */ (target).closest("[role=grid], input, dialog");
      if (key.startsWith("Arrow") && !used) focusBoard();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [playable]);
}
