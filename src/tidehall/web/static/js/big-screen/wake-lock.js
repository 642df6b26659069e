import { useEffect } from "../lib/ui.js";

/** Keeps the display awake where the browser allows it, which takes HTTPS or localhost. */
export function useWakeLock() {
  useEffect(() => {
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    let lock;
    // The browser takes the lock away whenever the page is hidden, and may refuse it to save power.
    const take = () => {
      if ("wakeLock" in navigator && !document.hidden)
        lock = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      lock?.then((held) => held?.release());
    };
  }, []);
}
