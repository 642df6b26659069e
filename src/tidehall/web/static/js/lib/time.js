// Times for display: taken from the server's clock, and written in the visitor's time zone.

import { now } from "./house.js";
import { date, t } from "./i18n.js";
import { useEffect, useState } from "./ui.js";

export const DAY_MS = 24 * 60 * 60 * 1000;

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
  if (day === tomorrow.toDateString()) return t("tomorrow at {time}", { time });
  return t("{day} at {time}", { day: date(at, { month: "short", day: "numeric" }), time });
}
