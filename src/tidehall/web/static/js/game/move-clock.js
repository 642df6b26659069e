// How long the player on turn has left, with a warning near the end.

import { Icon } from "../components/icons.js";
import { announce } from "../lib/announce.js";
import { useSecondsUntil } from "../lib/countdown.js";
import { house } from "../lib/house.js";
import { t, tn } from "../lib/i18n.js";
import { playSound } from "../lib/sounds.js";
import { minutesAndSeconds } from "../lib/time.js";
import { classes, html, useEffect } from "../lib/ui.js";
import { actingSeat, isPaused, namesOf } from "./players.js";

const LAST_SECONDS = 10;

/** The last quarter of a clock is short, within limits. @param {number} seconds */
const warningSeconds = (seconds) => Math.min(60, Math.max(6, seconds / 4));

/** @param {{view: View, showing?: boolean}} props While `showing` a move, the view is from before it. */
export function MoveClock({ view, showing }) {
  const deadline = view.deadlines[view.due[0]] ?? null;
  const whole = view.move_seconds ?? house.move_seconds;
  const running = useSecondsLeft(view.clock_starts, deadline);
  const still = Boolean(useSecondsUntil(view.clock_starts) || showing);
  const left = showing ? Math.ceil(whole) : running;
  const short = left <= warningSeconds(whole);
  const ours = short && actingSeat(view) !== undefined;
  useEffect(() => {
    if (!ours) return;
    playSound("miss");
    announce(tn("{n} second left to move.", "{n} seconds left to move.", left));
  }, [ours, left <= LAST_SECONDS]);
  if (isPaused(view) || view.gathering)
    return html`
      <${Stopped} view=${view} />
    `;
  if (!deadline) return null;
  return html`
    <p
      class=${classes("move-clock", short && "short", still && "still")}
      style=${{ "--left": Math.min(1, (still ? left : Math.max(0, left - 1)) / whole) }}
      role="timer"
    >
      <${Icon} name="clock" label=${t("Time left")} />
      <strong>${minutesAndSeconds(left)}</strong>
      ${
        ours &&
        html`
          <span>${t("Move, or you lose on time")}</span>
        `
      }
    </p>
  `;
}

/** The time before the clock starts does not count. @param {string | null} starts @param {string | null} deadline */
function useSecondsLeft(starts, deadline) {
  const allowed = starts && deadline ? Date.parse(deadline) - Date.parse(starts) : Infinity;
  return Math.min(useSecondsUntil(deadline) ?? Infinity, Math.ceil(allowed / 1000));
}

/** Why no clock runs, in the clock's place and of its height. @param {{view: View}} props */
function Stopped({ view }) {
  const seconds = useSecondsUntil(view.gathering?.until ?? null);
  const names = namesOf(view, view.gathering?.missing ?? []);
  const why = view.paused
    ? t("The director has paused the game.")
    : t("Waiting for {names}", { names });
  return html`
    <p class=${classes("move-clock stopped", view.paused && "paused")} role="timer">
      <${Icon} name=${view.paused ? "pause" : "people"} />
      <span>${why}</span>
      ${
        seconds !== null &&
        html`
          <strong>${minutesAndSeconds(seconds)}</strong>
        `
      }
    </p>
  `;
}
