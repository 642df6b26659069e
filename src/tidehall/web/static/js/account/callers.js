// Describing and unlinking a BBS's caller, for the account itself and for an owner.

import { remove } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { when } from "../lib/time.js";

/** It is done all the same if another tab or person has been quicker. @param {string} path */
export const unlinkCaller = (path) =>
  remove(path).catch((/** @type {Error & {code?: string}} */ error) => {
    if (error.code !== "not_found") throw error;
  });

/** @param {string} at */
export const lastCall = (at) => t("last call {time}", { time: when(at) });

/** How a caller comes in, and when they last did. @param {{way: string, called_at: string | null}} caller */
export const callFacts = ({ way, called_at }) => [
  way === "door" ? t("Door") : "RLogin",
  ...(called_at ? [lastCall(called_at)] : []),
];
