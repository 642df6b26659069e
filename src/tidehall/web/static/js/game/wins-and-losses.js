// A member's wins, draws and losses, and how the visitor has done against them.

import { useFetched } from "../lib/fetching.js";
import { number, t } from "../lib/i18n.js";

/** @typedef {Api["WinsAndLosses"]} WinsAndLosses */

/** What a member's page shows. In a query no proxy changes a name's slashes or dots. @param {string} name */
export const usePlayer = (name) => useFetched(`/player?name=${encodeURIComponent(name)}`);

/** @param {WinsAndLosses} record */
export const gamesIn = ({ wins, draws, losses }) => wins + draws + losses;

/** "You lead 3–2", with the greater number first. @param {WinsAndLosses} versus @param {string} name */
export function leadInWords({ wins, losses }, name) {
  const score = `${number(Math.max(wins, losses))}–${number(Math.min(wins, losses))}`;
  if (wins > losses) return t("You lead {score}", { score });
  if (wins < losses) return t("{name} leads {score}", { name, score });
  return t("You are tied at {score}", { score });
}
