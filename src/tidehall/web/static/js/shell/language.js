// Switching the language, without a reload that would lose what has been typed.

import { toast } from "../components/toast.js";
import { get, request } from "../lib/api.js";
import { me } from "../lib/house.js";
import { setCatalogue } from "../lib/i18n.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { signal } from "../lib/signal.js";

export const currentLanguage = signal("");

/** @param {string} language */
export async function switchLanguage(language) {
  const before = preferences.get().language;
  setPreferences({ language });
  try {
    setCatalogue(await get("/catalogue"));
  } catch (error) {
    setPreferences({ language: before });
    return toast(/** @type {Error} */ (error).message);
  }
  currentLanguage.set(language);
  // Use the language for the account's notices too. If this fails, they keep the old one.
  if (me.get()) request("PUT", "/me/language").catch(() => {});
}
