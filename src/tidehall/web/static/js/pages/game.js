import { useAnnounced } from "../announce.js";
import { FirstTime, noteKnown } from "../coach/first-time.js";
import { TableBar } from "../daily/desk.js";
import { useGameScreen } from "../game/kinds.js";
import { useLiveGame } from "../game/live.js";
import { actingSeat, headline, ownSeats, tableName } from "../game/players.js";
import { Tools } from "../game/tools.js";
import { me, refreshTurns } from "../house.js";
import { t } from "../i18n.js";
import { OnlineNext } from "../online/next.js";
import { WaitingRoom } from "../online/waiting.js";
import { Wall } from "../online/wall.js";
import { GAME_NAMES } from "../parts/frame.js";
import { Failure, Loading, Unfetched } from "../parts/states.js";
import { useFetched } from "../requests.js";
import { useTitle } from "../router.js";
import { html, useEffect, useRef } from "../ui.js";

const SHORT_SCREEN_PX = 620;

/** @param {{id: string}} props */
export default function GamePage({ id }) {
  const { data, error, reload } = useFetched(`/games/${id}`);
  const screen = useGameScreen(data?.game);
  // A stream shows the game to whoever opened it, so it is opened again on signing in.
  const viewer = me.use()?.name;
  if (error)
    return html`
      <${Unfetched} error=${error} reload=${reload} />
    `;
  return screen
    ? html`
        <${LiveGame} first=${data} screen=${screen} viewer=${viewer} />
      `
    : html`
        <${Loading} />
      `;
}

/** @param {{first: View, screen: import("../game/kinds.js").GameScreen, viewer?: string}} props */
function LiveGame({ first, screen, viewer }) {
  const { playback, connected, accept, move, busy } = useLiveGame(first, screen.script, viewer);
  const view = playback.scene?.view ?? first;
  const name = view.table ? tableName(view.table) : GAME_NAMES[view.game];
  useTitle(`${headline(view)} · ${name}`);
  useBoardInSight(Boolean(playback.scene) && view.status !== "waiting");
  useEffect(() => {
    if (!view.local) refreshTurns();
  }, [actingSeat(view)]);
  useEffect(() => {
    if (view.over && ownSeats(view).length) noteKnown(view.game);
  }, [view.over]);
  const dropped = useRef(false);
  dropped.current ||= !connected;
  useAnnounced(connected && dropped.current ? t("Connected again.") : "");
  if (view.status === "discarded")
    return html`
      <${CalledOff} view=${view} />
    `;
  if (!playback.scene)
    return html`
      <${Loading} />
    `;

  const wall =
    !view.local &&
    html`
      <${Wall} path="/games/${view.id}/wall" title=${t("Wall")} changes=${view.wall_changes} />
    `;
  const tools = html`
    ${
      !view.local &&
      !view.over &&
      !ownSeats(view).length &&
      html`
        <p class="watching">${t("You are watching.")}</p>
      `
    }
    ${
      // A live game's clock would run on during the lesson.
      (view.local || view.table) &&
      html`
        <${FirstTime} game=${view.game} />
      `
    }
    <${Tools} view=${view} accept=${accept}>
      ${
        view.local &&
        html`
          <${screen.MoreTools} view=${view} />
        `
      }
    <//>
  `;
  return html`
    <h1 class=${view.status === "waiting" && !view.table ? "" : "unseen"}>${name}</h1>
    ${
      view.table &&
      html`
        <${TableBar} number=${view.table} gameId=${view.id} />
      `
    }
    ${
      view.status === "waiting"
        ? html`
            <${WaitingRoom} view=${view} accept=${accept}>${wall}<//>
          `
        : html`
            <${screen.Stage}
              scene=${playback.scene}
              busy=${busy}
              skip=${() => playback.skip()}
              move=${move}
              accept=${accept}
              next=${html`
                <${view.local ? screen.Next : OnlineNext} view=${view} />
              `}
              tools=${tools}
              wall=${wall}
            />
          `
    }
    <div class="connection" role="status">
      ${
        !connected &&
        html`
          <p>${t("The house cannot be reached. Your game is saved; reconnecting…")}</p>
        `
      }
    </div>
  `;
}

/** @param {{view: View}} props */
function CalledOff({ view }) {
  const why =
    view.by_name && !view.seq
      ? t("There will be no rematch this time.")
      : t("This game was called off, and counts for nobody.");
  return html`
    <${Failure}
      title=${t("Called off")}
      message=${view.voided ? t("The operator has voided this game.") : why}
    >
      <a class="button primary" href=${view.table ? "/tables" : `/new/${view.game}`}>
        ${t("New game")}
      </a>
    <//>
  `;
}

/** On a short screen the masthead scrolls away, to leave the board its room. */
function useBoardInSight(/** @type {boolean} */ shown) {
  useEffect(() => {
    if (!shown) return;
    const scroll = () => {
      if (innerHeight < SHORT_SCREEN_PX) document.querySelector(".stage")?.scrollIntoView();
    };
    const turned = matchMedia("(orientation: landscape)");
    scroll();
    turned.addEventListener("change", scroll);
    return () => turned.removeEventListener("change", scroll);
  }, [shown]);
}
