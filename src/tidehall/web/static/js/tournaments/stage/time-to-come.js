import { isPaused } from "../../game/players.js";
import { useSecondsUntil } from "../../lib/countdown.js";
import { minutesAndSeconds } from "../../lib/time.js";
import { html } from "../../lib/ui.js";

/** How long a game still waits for those who have not opened it. @param {{view?: View}} props */
export function TimeToCome({ view }) {
  const seconds = useSecondsUntil((view && !isPaused(view) && view.gathering?.until) || null);
  return (
    seconds !== null &&
    html`
      <b class="tv-time-to-come" role="timer">${minutesAndSeconds(seconds)}</b>
    `
  );
}
