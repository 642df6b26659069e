import { me } from "../lib/house.js";

/**
 * Have the service worker see whether the browser has replaced its push subscription.
 * Not every browser tells the worker when it does, so this is asked on each visit.
 */
export async function checkPush() {
  if (!me.get()) return;
  // A browser that blocks storage rejects this, and has no subscription either.
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => {});
  registration?.active?.postMessage("check the subscription");
}
