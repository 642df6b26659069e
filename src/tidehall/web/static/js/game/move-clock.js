// How long the player on turn has left, with a warning near the end.

import { Icon } from "../components/icons.js";
import { announce } from "../lib/announce.js";
import { house } from "../lib/house.js";
import { t, tn } from "../lib/i18n.js";
import { playSound } from "../lib/sounds.js";
import { minutesAndSeconds, useNow } from "../lib/time.js";
import { classes, html, useEffect } from "../lib/ui.js";
import { actingSeat, isPaused, namesOf } from "./players.js";

const LAST_SECONDS = 10;

/** The last quarter of a clock is short, within limits. @param {number} seconds */
const warningSeconds = (seconds) => Math.min(60, Math.max(6, seconds / 4));

/** @param {{view: View, showing?: boolean}} props While `showing` a move, the view is from before it. */
export function MoveClock({ view, showing }) {
  const deadline = view.deadlines[view.due[0]];
  const now = useNow(deadline ? 250 : 60_000);
  const whole = view.move_seconds ?? house.move_seconds;
  const from = Math.max(now, Date.parse(view.clock_starts ?? "") || 0);
  const running = deadline ? Math.max(0, Date.parse(deadline) - from) / 1000 : Infinity;
  const seconds = showing ? whole : running;
  const left = Math.ceil(seconds);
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
      class=${classes("move-clock", short && "short", (showing || from > now) && "still")}
      style=${{ "--left": Math.min(1, seconds / whole) }}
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

/** Why no clock runs, in the clock's place and of its height. @param {{view: View}} props */
function Stopped({ view }) {
  const until = view.gathering?.until;
  const now = useNow(until ? 250 : 60_000);
  const names = namesOf(view, view.gathering?.missing ?? []);
  const why = view.paused
    ? t("The director has paused the game.")
    : t("Waiting for {names}", { names });
  return html`
    <p class=${classes("move-clock stopped", view.paused && "paused")} role="timer">
      <${Icon} name=${view.paused ? "pause" : "people"} />
      <span>${why}</span>
      ${
        until &&
        html`
          <strong>${minutesAndSeconds((Date.parse(until) - now) / 1000)}</strong>
        `
      }
    </p>
  `;
}
