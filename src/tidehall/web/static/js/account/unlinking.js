// Unlinking a BBS's caller, for the account itself and for an owner.

import { remove } from "../lib/api.js";

/** It is done all the same if another tab or person has been quicker. @param {string} path */
export const unlinkCaller = (path) =>
  remove(path).catch((/** @type {Error & {code?: string}} */ error) => {
    if (error.code !== "not_found") throw error;
  });
