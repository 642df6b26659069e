// Choosing the language, and switching it without a reload that would lose what has been typed.

import { toast } from "../components/toast.js";
import { offlineRefusal, request } from "../lib/api.js";
import { house, me } from "../lib/house.js";
import { SOURCE_LANGUAGE } from "../lib/i18n.js";
import { loadLanguage } from "../lib/messages.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { signal } from "../lib/signal.js";
import { reloadIfUpgraded } from "../lib/upgrade.js";

/** Set on a switch, so that the whole page renders again. */
export const currentLanguage = signal("");

/** The visitor's own choice, or else the language that the server found best for this browser. */
export async function loadFirstLanguage() {
  const { language } = preferences.get();
  // The list of languages is missing if the house could not be reached.
  const chosen = house.languages?.includes(language) ? language : SOURCE_LANGUAGE;
  await load(language ? chosen : document.documentElement.lang);
}

/** @param {string} language */
export async function switchLanguage(language) {
  const before = preferences.get().language;
  setPreferences({ language });
  try {
    await load(language);
  } catch (error) {
    setPreferences({ language: before });
    return toast(/** @type {Error} */ (error).message);
  }
  currentLanguage.set(language);
  // Use the language for the account's notices too. If this fails, they keep the old one.
  if (me.get()) request("PUT", "/me/language").catch(() => {});
}

/** @param {string} language */
const load = (language) => loadLanguage(language).catch(() => reloadIfUpgraded(offlineRefusal()));
