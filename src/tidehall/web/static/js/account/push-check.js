import { me } from "../lib/house.js";
import { ownRegistration } from "./service-worker.js";

/**
 * Have the service worker see whether the browser has replaced its push subscription.
 * Not every browser tells the worker when it does, so this is asked on each visit.
 */
export async function checkPush() {
  if (!me.get()) return;
  // A browser that blocks storage rejects this, and has no subscription either.
  const registration = await ownRegistration().catch(() => {});
  registration?.active?.postMessage("check the subscription");
}
