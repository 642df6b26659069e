import { useGameScreen } from "../game/kinds.js";
import { useLiveGame } from "../game/live.js";
import { headline } from "../game/players.js";
import { Tools } from "../game/tools.js";
import { t } from "../i18n.js";
import { GAME_NAMES } from "../parts/frame.js";
import { Failure, Loading } from "../parts/states.js";
import { useFetched } from "../requests.js";
import { useTitle } from "../router.js";
import { html, useEffect } from "../ui.js";

const SHORT_SCREEN_PX = 620;

/** @param {{id: string}} props */
export default function GamePage({ id }) {
  const { data, error, reload } = useFetched(`/games/${id}`);
  const screen = useGameScreen(data?.game);
  if (error)
    return html`
      <${Failure} message=${error.message} retry=${reload} />
    `;
  return screen
    ? html`
        <${LiveGame} first=${data} screen=${screen} />
      `
    : html`
        <${Loading} />
      `;
}

/** @param {{first: View, screen: import("../game/kinds.js").GameScreen}} props */
function LiveGame({ first, screen }) {
  const { playback, connected, accept, move, busy } = useLiveGame(first, screen.script);
  const view = playback.scene?.view ?? first;
  useTitle(`${headline(view)} · ${GAME_NAMES[view.game]}`);
  useBoardInSight(Boolean(playback.scene));
  if (view.status === "discarded") {
    return html`
      <${Failure}
        title=${t("Called off")}
        message=${t("This game was called off, and counts for nobody.")}
      >
        <a class="button primary" href="/new/${view.game}">${t("New game")}</a>
      <//>
    `;
  }
  if (!playback.scene)
    return html`
      <${Loading} />
    `;
  const tools = html`
    <${Tools} view=${view} accept=${accept}><${screen.MoreTools} view=${view} /><//>
  `;
  return html`
    <h1 class="unseen">${GAME_NAMES[view.game]}</h1>
    <div class="connection" role="status">
      ${
        !connected &&
        html`
          <p>${t("The house cannot be reached. Your game is saved; reconnecting…")}</p>
        `
      }
    </div>
    <${screen.Stage}
      scene=${playback.scene}
      busy=${busy}
      skip=${() => playback.skip()}
      move=${move}
      next=${
        view.local &&
        html`
          <${screen.Next} view=${view} />
        `
      }
      tools=${tools}
    />
  `;
}

/** On a short screen the masthead scrolls away, to leave the board its room. */
function useBoardInSight(/** @type {boolean} */ shown) {
  useEffect(() => {
    if (shown && innerHeight < SHORT_SCREEN_PX) document.querySelector(".stage")?.scrollIntoView();
  }, [shown]);
}
