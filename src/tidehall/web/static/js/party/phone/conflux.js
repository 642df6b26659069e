// The controller in a game of CONFLUX.

import { Board } from "../../conflux/board.js";
import { Host } from "../../conflux/host.js";
import { Scoreboard } from "../../conflux/scoreboard.js";
import { TypedMoves } from "../../conflux/typing.js";
import { lettersInWords } from "../../conflux/words.js";
import { actingSeat, ownSeats } from "../../game/players.js";
import { t } from "../../lib/i18n.js";
import { classes, html, useEffect } from "../../lib/ui.js";
import { Banner } from "./banner.js";
import { ownMember, ownSeat } from "./place.js";
import { PrivateGuess } from "./private-guess.js";

/** @param {import("./banner.js").ControllerProps<ConfluxScene>} props */
export function ConfluxController(props) {
  const { party, shown, act, stage } = props;
  const { view, step, turn, letters } = stage.scene;
  const missing = step === "miss" || step === "closing";
  // In a team, everyone but the member whose turn it is may guess.
  const atStage = ownMember(shown)?.at_stage && ownSeat(shown) === turn;
  const playing = shown.teams.length
    ? !missing && (actingSeat(view) !== undefined || Boolean(atStage))
    : ownSeats(view).length > 0 || ownSeat(shown) >= 0;
  // Without news the host says whose turn it is, which the banner does already.
  const news = missing || ["match", "wrong", "solve"].includes(view.last?.kind ?? "");
  const advised = playing && ownSeats(view).length > 0 && !party.paused;
  useSolveButtonFocused(playing && view.offer_seconds !== null, view.seq);
  const anyLetter = letters.some((cells) => cells?.trim());
  return html`
    <${Banner} ...${props} seat=${step === "closing" ? view.last?.seat : turn} ready=${!missing} />
    <div class="phone-scores"><${Scoreboard} scene=${stage.scene} /></div>
    <div class="phone-board">
      <${Board} ...${stage} move=${party.paused ? undefined : stage.move} />
    </div>
    <div
      class=${classes("phone-panel phone-conflux", playing && "playing", advised && "advised", news && "news")}
    >
      <div class="phone-letters" hidden=${view.over || (playing && view.guessing)}>
        <h2 class="visually-hidden">${t("Letters so far")}</h2>
        <p class=${classes("letters-so-far", !anyLetter && "none")}>
          ${anyLetter ? lettersInWords(letters) : t("No letters yet")}
        </p>
      </div>
      ${
        !view.over &&
        html`
          <${Host} ...${stage} />
        `
      }
      ${
        !view.over &&
        !playing &&
        html`
          <${PrivateGuess} key="guess" party=${party} act=${act} />
        `
      }
      <${TypedMoves} key="typing" ...${stage} />
    </div>
  `;
}

/**
 * A screen reader on a phone has no S key, and would take most of the offer's seconds to get from
 * the board to the button.
 * @param {boolean} offered @param {number} seq
 */
function useSolveButtonFocused(offered, seq) {
  useEffect(() => {
    if (!offered || !matchMedia("(pointer: coarse)").matches) return;
    if (document.activeElement?.closest("input, dialog")) return;
    /** @type {HTMLElement | null} */ (document.querySelector("button.solve"))?.focus();
  }, [offered, seq]);
}
