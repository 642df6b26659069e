// The big screen's own buttons: sound and full screen.

import { Icon } from "../components/icons.js";
import { SoundButton } from "../components/sound-button.js";
import { currentPath } from "../lib/house-path.js";
import { t } from "../lib/i18n.js";
import { preferences } from "../lib/preferences.js";
import { playSound } from "../lib/sounds.js";
import { html, useEffect, useState } from "../lib/ui.js";

const enterFullScreen = () => document.documentElement.requestFullscreen().catch(() => {});

export function ScreenTools() {
  const { sound } = preferences.use();
  const clicked = useClicked();
  const full = useFullScreen();
  const canFill = document.fullscreenEnabled && !full;
  if (sound && !clicked)
    return html`
      <div class="tv-tools">
        <button class="button tv-offer" onClick=${() => canFill && enterFullScreen()}>
          <${Icon} name="sound" />
          ${canFill ? t("Sound on and full screen") : t("Sound on")}
        </button>
      </div>
    `;
  return html`
    <div class="tv-tools fades">
      <${SoundButton} />
      ${
        document.fullscreenEnabled &&
        html`
          <button
            class="button tv-fill"
            aria-pressed=${full}
            title=${t("Full screen")}
            onClick=${() => (full ? document.exitFullscreen() : enterFullScreen())}
          >
            <${Icon} name="diagonal" />
            <span>${t("Full screen")}</span>
          </button>
        `
      }
    </div>
  `;
}

/** Whether the page has had the click without which a browser plays no sound. */
function useClicked() {
  const [clicked, setClicked] = useState(Boolean(navigator.userActivation?.hasBeenActive));
  useEffect(() => {
    if (clicked) return;
    // Safari wants the first sound to be played during the click.
    const onClick = () => {
      playSound("drip");
      setClicked(true);
    };
    addEventListener("click", onClick);
    return () => removeEventListener("click", onClick);
  }, [clicked]);
  return clicked;
}

/** Whether the page fills the screen. That ends when one goes to a page that is no stage. */
function useFullScreen() {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = () => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", follow);
    return () => {
      document.removeEventListener("fullscreenchange", follow);
      if (document.fullscreenElement && !currentPath().endsWith("/stage"))
        document.exitFullscreen();
    };
  }, []);
  return full;
}
