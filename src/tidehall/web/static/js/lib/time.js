// Times for display: taken from the server's clock, and written in the visitor's time zone.

import { now } from "./house.js";
import { date, t, tn } from "./i18n.js";
import { useEffect, useState } from "./ui.js";

const HOUR_MS = 60 * 60 * 1000;
export const DAY_MS = 24 * HOUR_MS;

/** The server's time. The component renders again at this interval. @param {number} everyMs */
export function useNow(everyMs) {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now();
}

/** Whether a daily player is within their last three days. @param {string | null} deadline */
export const runsOutSoon = (deadline) => Date.parse(deadline ?? "") - now() <= 3 * DAY_MS;

/** Such as 4:12. It is rounded up, and never below nought. @param {number} seconds */
export function minutesAndSeconds(seconds) {
  const left = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

/** @param {string | Date} at */
export const timeOfDay = (at) => date(at, { timeStyle: "short" });

/** "today at 9:00", "tomorrow at 9:00", or with a date. @param {string} at */
export function when(at) {
  const [day, tomorrow] = [new Date(at).toDateString(), new Date(now())];
  const time = timeOfDay(at);
  if (day === tomorrow.toDateString()) return t("today at {time}", { time });
  tomorrow.setDate(tomorrow.getDate() + 1);
  // Most daily turns begin then, and many people take "tomorrow at 12:00 AM" for a day later.
  if (Date.parse(at) === tomorrow.setHours(0, 0, 0, 0)) return t("tonight at midnight");
  if (day === tomorrow.toDateString()) return t("tomorrow at {time}", { time });
  return t("{day} at {time}", { day: date(at, { month: "short", day: "numeric" }), time });
}

/** It is rounded down, so that it never promises time that is not there. @param {string} deadline */
export function timeLeft(deadline) {
  const ms = Date.parse(deadline) - now();
  if (ms >= 2 * DAY_MS) return tn("{n} day left", "{n} days left", Math.floor(ms / DAY_MS));
  if (ms >= HOUR_MS) return tn("{n} hour left", "{n} hours left", Math.floor(ms / HOUR_MS));
  return t("less than an hour left");
}
