import { pageGame } from "../lib/router.js";

/** The game whose scores and rules the header and the footer lead to. @param {string} address */
export const useGameOfPage = (address) =>
  pageGame.use() ?? (/^\/puzzles|\/conflux/.test(address) ? "conflux" : "flut");
