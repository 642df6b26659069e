// A server has only its own release's files, so a tab that stays open over an upgrade must reload.

import { staticAddress } from "./registry.js";
import { storedInTab, storeInTab } from "./tab-storage.js";

const KEY = "reloaded from";

/**
 * Handle a static file that failed to load. If the server no longer has this tab's release, the
 * page reloads and the promise stays pending, so that no error shows. Otherwise it rejects.
 * @param {unknown} error @returns {Promise<never>}
 */
export async function reloadIfUpgraded(error) {
  const address = staticAddress("bundles/main.js");
  const reply = await fetch(address, { method: "HEAD", cache: "no-store" }).catch(() => null);
  // Reload only once for each release: servers of two releases may be answering in turn.
  if (reply?.status !== 404 || storedInTab(KEY) === address) throw error;
  storeInTab(KEY, address);
  if (storedInTab(KEY) !== address) throw error;
  location.reload();
  return new Promise(() => {});
}
