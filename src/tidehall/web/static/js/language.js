// Switching the language, without a reload that would lose what has been typed.

import { get, request } from "./api.js";
import { me } from "./house.js";
import { setCatalogue } from "./i18n.js";
import { toast } from "./parts/toast.js";
import { prefer, preferences } from "./preferences.js";
import { signal } from "./signal.js";

export const switched = signal("");

/** @param {string} language */
export async function speak(language) {
  const before = preferences.get().language;
  prefer({ language });
  try {
    setCatalogue(await get("/catalogue"));
  } catch (error) {
    prefer({ language: before });
    return toast(/** @type {Error} */ (error).message);
  }
  switched.set(language);
  // Notices follow. If this is lost, they stay as they were.
  if (me.get()) request("PUT", "/me/language").catch(() => {});
}
