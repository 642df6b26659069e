import { useSecondsUntil } from "../lib/countdown.js";
import { minutesAndSeconds } from "../lib/time.js";
import { html, useRef } from "../lib/ui.js";
import { useTicks } from "./ticks.js";

/** Above this there is no room for seconds alone, and nobody counts in them. */
const MOST_SECONDS = 99;

/** A ring that runs down. Give it `until` as its key. @param {{until: string, label: string}} props */
export function Countdown({ until, label }) {
  const seconds = useSecondsUntil(until) ?? 0;
  const atFirst = useRef(Math.max(1, seconds)).current;
  useTicks(seconds);
  const long = seconds > MOST_SECONDS;
  return html`
    <p
      class="tv-countdown"
      role="timer"
      aria-label=${label}
      style=${{ "--left": seconds / atFirst }}
    >
      <b key=${seconds} class=${seconds <= 3 ? "tv-pop" : long ? "in-minutes" : ""}>
        ${long ? minutesAndSeconds(seconds) : seconds}
      </b>
    </p>
  `;
}
