// The day's puzzles as the visitor stands with them, kept up to date over midnight.

import { useFetched } from "../lib/fetching.js";
import { correctClock, now } from "../lib/house.js";
import { date } from "../lib/i18n.js";
import { useEffect } from "../lib/ui.js";

/** A sleeping device runs no timers, and a puzzle may have been played in another tab. */
export const POLL_MS = 60_000;
const RETRY_MS = 1000;
const LONGEST_DAY_MS = 26 * 60 * 60 * 1000;

/** @type {GameKind[]} In the order of the games on the home page. */
export const PUZZLES = ["conflux", "flut"];

/**
 * `GET /today`, fetched again at the house's midnight. Only the house says that a day has begun.
 * @returns {{data?: Api["Today"], error?: Error, reload: () => void}}
 */
export function useToday() {
  const today = useFetched("/today", { poll: POLL_MS });
  const nextAt = today.data?.next_at;
  useEffect(() => {
    if (!nextAt) return;
    const left = Date.parse(nextAt) - now();
    const impossible = left < 0 || left > LONGEST_DAY_MS;
    if (impossible) correctClock().catch(() => {});
    const timer = setTimeout(today.reload, impossible ? RETRY_MS : Math.max(RETRY_MS, left));
    return () => clearTimeout(timer);
  }, [today.data]);
  return today;
}

/** @param {{state: string}} puzzle */
export const isFinished = ({ state }) => state === "solved" || state === "failed";

/** The puzzles that can still be played. @param {Api["Today"]} day */
export const puzzlesLeft = (day) =>
  PUZZLES.filter((game) => !isFinished(day[game]) && (game !== "flut" || day.flut.available));

/**
 * A calendar date such as 2026-03-29 is the same day in every time zone.
 * @param {string} day @param {Intl.DateTimeFormatOptions} options
 */
export const writtenDay = (day, options) => date(day, { ...options, timeZone: "UTC" });
