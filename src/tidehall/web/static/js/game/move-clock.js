// How long the player on turn has left, with a warning near the end.

import { Icon } from "../components/icons.js";
import { announce } from "../lib/announce.js";
import { t, tn } from "../lib/i18n.js";
import { playSound } from "../lib/sounds.js";
import { useNow } from "../lib/time.js";
import { classes, html, useEffect } from "../lib/ui.js";
import { actingSeat } from "./players.js";

const WARNING_SECONDS = 30;
const LAST_SECONDS = 10;

/** @param {{view: View}} props */
export function MoveClock({ view }) {
  const deadline = view.deadlines[view.due[0]];
  const now = useNow(deadline ? 250 : 60_000);
  const left = deadline ? Math.max(0, Math.ceil((Date.parse(deadline) - now) / 1000)) : Infinity;
  const short = left <= WARNING_SECONDS;
  const ours = short && actingSeat(view) !== undefined;
  useEffect(() => {
    if (!ours) return;
    playSound("miss");
    announce(tn("{n} second left to move.", "{n} seconds left to move.", left));
  }, [ours, left <= LAST_SECONDS]);
  if (!deadline) return null;
  return html`
    <p class=${classes("move-clock", short && "short")} role="timer">
      <${Icon} name="clock" label=${t("Time left")} />
      <strong>${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}</strong>
      ${
        ours &&
        html`
          <span>${t("Move, or you lose on time")}</span>
        `
      }
    </p>
  `;
}
