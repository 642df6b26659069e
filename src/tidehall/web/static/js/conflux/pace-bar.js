// Below the board of a game against a bot: that a tap moves on, and the quick pace.

import { focusBoard } from "../components/grid.js";
import { Switch } from "../components/switch.js";
import { t } from "../lib/i18n.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { classes, html, useRef } from "../lib/ui.js";
import { againstABot, awaitsABot, QUICK_SECONDS, USUAL_SECONDS } from "./pace.js";

/** @param {StageProps<ConfluxScene>} props */
export function PaceBar({ scene, accept }) {
  const { view } = scene;
  const { missSeconds } = preferences.use();
  const quick = missSeconds === QUICK_SECONDS;
  const otherwise = useRef(USUAL_SECONDS);
  if (!quick) otherwise.current = missSeconds;
  if (!accept || !againstABot(view) || view.over) return null;

  /** @param {boolean} on @param {MouseEvent} event */
  function choose(on, event) {
    setPreferences({ missSeconds: on ? QUICK_SECONDS : otherwise.current });
    // After a click, Space must move on and not switch the pace back.
    if (event.detail > 0) focusBoard();
  }

  const invites = awaitsABot(view) || scene.step === "miss";
  return html`
    <div class="pace-bar">
      <p class=${classes("hint", !invites && "unneeded")}>
        ${matchMedia("(pointer: coarse)").matches ? t("Tap the board to move on") : t("Click the board or press Space to move on")}
      </p>
      <${Switch} label=${t("Quick pace")} on=${quick} onChange=${choose} />
    </div>
  `;
}
