// The end of the day's CONFLUX: the show on the board, and the card beside it.

import { PhraseShow } from "../../conflux/finale.js";
import { Confetti } from "../../game/confetti.js";
import { t } from "../../lib/i18n.js";
import { html, useEffect, useLayoutEffect, useRef } from "../../lib/ui.js";
import { outcome, verdict } from "./words.js";

/** @typedef {import("./script.js").SoloScene} SoloScene */

/** Screen readers get all this from the card. @param {{scene: SoloScene}} props */
export function Finale({ scene: { view, finale } }) {
  const solved = view.state === "solved";
  return html`
    <${PhraseShow} view=${view} finale=${finale} decided=${solved && finale !== "gathering"}>
      <div class="winner-plate" style=${{ "--characters": verdict(view).length }}>
        <p>${verdict(view)}</p>
        ${
          solved &&
          html`
            <span class="solo-points">
              <small>${t("Your score")}</small>
              ${view.score}
            </span>
          `
        }
      </div>
      ${
        finale === "cheering" &&
        html`
          <${Confetti} />
        `
      }
    <//>
  `;
}

/** `fresh` is set if the try has ended on this screen. @param {{scene: SoloScene, fresh: boolean}} props */
export function Result({ scene: { view }, fresh }) {
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (fresh) card.current?.focus({ preventScroll: true });
  }, []);
  // A phone's keyboard may have pushed the board out of view.
  useEffect(() => {
    if (fresh) document.querySelector(".marquee")?.scrollIntoView({ block: "nearest" });
  }, []);
  return html`
    <section class="solo-result card" tabindex="-1" ref=${card}>
      <h2 class="visually-hidden">${verdict(view)}</h2>
      <p class="phrase visually-hidden" lang=${view.language}>${view.phrase}</p>
      <p>${outcome(view)}</p>
    </section>
  `;
}
