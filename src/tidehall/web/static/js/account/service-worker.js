import { withHousePath } from "../lib/house-path.js";

/** This house's registration. The browser would also offer that of a site further up the path. */
export async function ownRegistration() {
  const found = await navigator.serviceWorker?.getRegistration();
  return found && new URL(found.scope).pathname === withHousePath("/") ? found : undefined;
}
