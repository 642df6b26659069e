import { useSecondsUntil } from "../lib/countdown.js";

/** The whole seconds until the next game starts by itself, or null if it will not. @param {Party} party */
export const useSecondsToNextGame = ({ next_at }) => useSecondsUntil(next_at);
