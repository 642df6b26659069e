// A game's large card on the home page. Its main button always starts a game against the computer.

import { useAction } from "../components/action.js";
import { DialogButton } from "../components/dialog.js";
import { Icon } from "../components/icons.js";
import { ConfluxPoster } from "../conflux/pictures.js";
import { FlutPoster } from "../flut/pictures.js";
import { GAME_NAMES } from "../game/heading.js";
import { chosenLevel, levelNames } from "../game/levels.js";
import { Face, OPPONENTS } from "../game/opponents.js";
import { BOT } from "../game/starting.js";
import { joinWithDots, t } from "../lib/i18n.js";
import { preferences } from "../lib/preferences.js";
import { html } from "../lib/ui.js";
import { seek } from "../lobby/pairing.js";
import { startAgainst, WaysToPlay } from "./ways-to-play.js";

const POSTERS = {
  conflux: () => ({
    Art: ConfluxPoster,
    facts: t("2 players · 2 to 10 minutes"),
    pitch: t("Find two alike from memory, and solve the phrase behind them."),
  }),
  flut: () => ({
    Art: FlutPoster,
    facts: t("2 to 6 players · 2 to 10 minutes"),
    pitch: t("Fill buckets until one spills over and sets off a flood."),
  }),
};

/** @param {{game: GameKind, company: boolean}} props `company`: someone online might play it now. */
export function Poster({ game, company }) {
  preferences.use();
  const act = useAction();
  const { Art, facts, pitch } = POSTERS[game]();
  const level = chosenLevel(game);
  /** @param {() => void} close */
  const ways = (close) => html`
    <${WaysToPlay} game=${game} act=${act} onClose=${close} />
  `;
  return html`
    <section class="poster card" aria-labelledby="poster-${game}">
      <div class="poster-art art-frame ${game}-art" aria-hidden="true"><${Art} /></div>
      <div class="poster-title">
        <h2 id="poster-${game}">${GAME_NAMES[game]}</h2>
        ${
          // One takes the other's place, so that no button moves when someone comes or goes.
          company
            ? html`
                <button class="button poster-online" onClick=${() => act(() => seek(game))}>
                  <span class="here-dot" />
                  ${t("Play online")}
                </button>
              `
            : html`
                <p class="hint">${facts}</p>
              `
        }
      </div>
      <p class="poster-pitch">${pitch}</p>
      <div class="poster-buttons">
        <button class="button primary" onClick=${() => act(() => startAgainst(game, BOT))}>
          <${Face} level=${level} />
          <span>
            ${t("Play the computer")}${" "}
            <small>${joinWithDots(OPPONENTS[level], levelNames()[level])}</small>
          </span>
        </button>
        <${DialogButton}
          dialog=${ways}
          aria-label=${t("More ways to play {game}", { game: GAME_NAMES[game] })}
        >
          <${Icon} name="dots" />
          ${t("More")}
        <//>
      </div>
    </section>
  `;
}
