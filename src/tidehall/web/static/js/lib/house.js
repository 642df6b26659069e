// The house's settings and clock, the signed-in account, and its turns.

import { get } from "./api.js";
import { embeddedAge } from "./embedded.js";
import { signal } from "./signal.js";

const TURNS_POLL_MS = 8000;

/** What `GET /house` says. It is filled in before the first page is drawn. */
export const house = /** @type {Api["About"]} */ ({});

export const me = signal(/** @type {Me | null} */ (null));
export const turns = signal(/** @type {Turn[]} */ ([]));

let clockOffset = 0;

/** The server's time. Deadlines are set by it, and this device's clock may be wrong. */
export const now = () => Date.now() + clockOffset;

export async function loadHouse() {
  const age = embeddedAge("/house");
  const [about] = await Promise.all([get("/house"), refreshMe()]);
  Object.assign(house, about);
  clockOffset = Date.parse(about.now) + age - Date.now();
  if (!house.public) return;
  // Also while the tab is hidden, so that its title can say when a turn is due.
  setInterval(refreshTurns, TURNS_POLL_MS);
  document.addEventListener("visibilitychange", refreshTurns);
  refreshTurns();
}

export async function refreshMe() {
  me.set(await get("/me").catch(unlessSignedOut));
  refreshTurns();
}

export async function refreshTurns() {
  if (!house.public || !me.get()) return turns.set([]);
  try {
    const reply = await get("/me/turns").catch(unlessSignedOut);
    if (!reply) me.set(null);
    turns.set(reply?.turns ?? []);
  } catch {
    // The next poll will do.
  }
}

/** @param {import("./api.js").Refusal} refusal */
function unlessSignedOut(refusal) {
  if (refusal.code === "unauthorized" || refusal.code === "banned") return null;
  throw refusal;
}
