import { SignInToPlay } from "../account/sign-in-to-play.js";
import { FetchFailure, Loading } from "../components/states.js";
import { TableBar } from "../flut/daily/menu.js";
import { tableName } from "../flut/names.js";
import { GAME_NAMES } from "../game/heading.js";
import { useBoardInView } from "../game/layout.js";
import { isUnderWay, useLiveGame } from "../game/live.js";
import { headline, isPaused, ownSeats } from "../game/players.js";
import { seatsThatCanResign } from "../game/resign.js";
import { TakeName } from "../game/take-name.js";
import { Tools } from "../game/tools.js";
import { Wall } from "../game/wall.js";
import { LessonOffer, stopOfferingLesson } from "../learn/first-time.js";
import { useReconnectionAnnounced } from "../lib/announce.js";
import { remove } from "../lib/api.js";
import { useFetched } from "../lib/fetching.js";
import { alerts, house } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html, useEffect } from "../lib/ui.js";
import { CalledOff } from "../lobby/called-off.js";
import { OnlineNextGame } from "../lobby/rematch.js";
import { awaitedNames } from "../lobby/seats.js";
import { isDaily, waitInWords } from "../lobby/summary.js";
import { WaitingRoom } from "../lobby/waiting-room.js";
import { isEnding } from "../shell/alerts.js";
import { playingHere } from "../shell/at-work.js";
import { WithTournament } from "./in-tournament.js";
import { WithScreen } from "./kinds.js";

/** @typedef {import("./in-tournament.js").Within} Within */

/** @param {{id: string}} props */
export default function GamePage({ id }) {
  // It is the stream that counts as opening a tournament's game, and a hidden tab has none.
  const { data, error, reload } = useFetched(`/games/${id}?peek=true`);
  if (error)
    return html`
      <${FetchFailure} error=${error} reload=${reload} />
    `;
  /** @param {GameScreen} screen */
  const game = (screen) => html`
    <${WithTournament} view=${data}>
      ${(/** @type {Within | undefined} */ within) => html`
        <${LiveGame} first=${data} screen=${screen} within=${within} />
      `}
    <//>
  `;
  return data
    ? html`
        <${WithScreen} kind=${data.game}>${game}<//>
      `
    : html`
        <${Loading} />
      `;
}

/** @param {{first: View, screen: GameScreen, within?: Within}} props */
function LiveGame({ first, screen, within }) {
  const { playback, connected, accept, move, busy } = useLiveGame(first, screen.script);
  const view = playback.scene?.view ?? first;
  const name = view.table ? tableName(view.table) : GAME_NAMES[view.game];
  const waiting = view.status === "waiting";
  const appointment = view.gathering?.by_appointment;
  useTitle(`${waiting ? waitInWords(view) : headline(view)} · ${name}`);
  useBoardInView(Boolean(playback.scene) && !waiting && !appointment);
  usePlayingHere(view);
  useEffect(() => {
    if (view.over && ownSeats(view).length) stopOfferingLesson(view.game);
  }, [view.over]);
  useEndingSeen(view);
  useReconnectionAnnounced(connected);
  if (view.status === "discarded")
    return html`
      <${within?.CalledOff ?? CalledOff} view=${view} place=${within?.place} />
    `;
  if (!playback.scene)
    return html`
      <${Loading} />
    `;

  const wall =
    !view.local &&
    html`
      <${Wall} view=${view} title=${t("Chat")} />
    `;
  if (within && appointment)
    return html`
      <h1 class="visually-hidden">${name}</h1>
      <${within.Appointment} view=${view} accept=${accept} place=${within.place}>${wall}<//>
      <${Connection} view=${view} connected=${connected} />
    `;
  const Next = within?.Next ?? (view.local ? screen.Next : OnlineNextGame);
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
      (view.local || isDaily(view)) &&
      html`
        <${LessonOffer} view=${view} />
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
    <h1 class=${waiting && !view.table ? "" : "visually-hidden"}>${name}</h1>
    ${
      isDaily(view) &&
      !view.local &&
      html`
        <${TableBar} number=${view.table} gameId=${view.id} />
      `
    }
    ${
      house.public &&
      (waiting ? awaitedNames(view).length > 0 && !view.invited : view.status === "running") &&
      !view.local &&
      !ownSeats(view).length &&
      html`
        <${SignInToPlay} view=${view} />
      `
    }
    ${
      waiting
        ? html`
            <${WaitingRoom} view=${view} accept=${accept}>${wall}<//>
          `
        : html`
            <${screen.Stage}
              scene=${isPaused(view) ? withoutTurn(playback.scene) : playback.scene}
              busy=${busy}
              skip=${() => playback.skip()}
              move=${move}
              accept=${accept}
              next=${html`
                <${TakeName} view=${view} accept=${accept} />
                <${Next}
                  view=${view}
                  place=${within?.place}
                  boardFirst=${busy || Boolean(playback.scene.finale && !playback.finished)}
                />
              `}
              tools=${tools}
              wall=${wall}
            />
          `
    }
    <${Connection} view=${view} connected=${connected} />
  `;
}

/** @param {{view: View, connected: boolean}} props */
const Connection = ({ view, connected }) => html`
  <div class="connection" role="status">
    ${
      !connected &&
      html`
        <p>
          ${ownSeats(view).length ? t("No connection. Your game is saved. Trying again…") : t("No connection. Trying again…")}
        </p>
      `
    }
  </div>
`;

/** During a pause the board offers no move. @param {Scene} scene */
const withoutTurn = (scene) => ({ ...scene, view: { ...scene.view, due: [], legal: [] } });

/** A tournament's next game takes nobody away from a live one. @param {View} view */
function usePlayingHere(view) {
  const playing = isUnderWay(view) && !isDaily(view) && seatsThatCanResign(view).length > 0;
  useEffect(() => {
    playingHere.set(playing);
    return () => playingHere.set(false);
  }, [playing]);
}

/** Someone who looks at their daily game's end, or at a refusal, needs no alert of it. @param {View} view */
function useEndingSeen(view) {
  const unseen = alerts.use().some((each) => isEnding(each) && each.game_id === view.id);
  useEffect(() => {
    if (!unseen) return;
    // If this fails, the alert stays.
    const markSeen = () => document.hidden || remove(`/me/alerts/${view.id}`).catch(() => {});
    markSeen();
    document.addEventListener("visibilitychange", markSeen);
    return () => document.removeEventListener("visibilitychange", markSeen);
  }, [unseen]);
}
