// The house's settings and clock, the signed-in account, and its turns.

import { get } from "./api.js";
import { embeddedAge } from "./embedded.js";
import { signal } from "./signal.js";
import { reconnect, subscribe } from "./stream.js";

const SIGN_IN_CHECK_MS = 60_000;

/** What `GET /house` says. It is filled in before the first page is drawn. */
export const house = /** @type {Api["About"]} */ ({});

export const me = signal(/** @type {Me | null} */ (null));
export const turns = signal(/** @type {Turn[]} */ ([]));

let clockOffset = 0;
let unsubscribeFromTurns = () => {};

/** The server's time. Deadlines are set by it, and this device's clock may be wrong. */
export const now = () => Date.now() + clockOffset;

export async function loadHouse() {
  const age = embeddedAge("/house");
  const [about, account] = await Promise.all([get("/house"), fetchMe()]);
  Object.assign(house, about);
  clockOffset = Date.parse(about.now) + age - Date.now();
  setMe(account);
  // A stream does not say when its sign-in ends, in another tab or by a ban. This request does.
  const checkSignIn = () => document.hidden || refreshTurns();
  setInterval(checkSignIn, SIGN_IN_CHECK_MS);
  document.addEventListener("visibilitychange", checkSignIn);
}

const fetchMe = () => get("/me").catch(nullIfSignedOut);

export async function refreshMe() {
  setMe(await fetchMe());
}

/** @param {Me | null} account */
function setMe(account) {
  const changed = account?.name !== me.get()?.name;
  me.set(account);
  if (!changed) return;
  unsubscribeFromTurns();
  turns.set([]);
  // A stream's views and turns are for the account that opened it.
  reconnect();
  if (!account || !house.public) return;
  unsubscribeFromTurns = subscribe("me", {
    onEvent: (event) => turns.set(event.turns),
    poll: refreshTurns,
  });
}

export async function refreshTurns() {
  if (!house.public || !me.get()) return;
  const before = turns.get();
  try {
    const reply = await get("/me/turns").catch(nullIfSignedOut);
    if (!reply) return await refreshMe();
    // What the stream has brought meanwhile may be newer than this reply.
    if (turns.get() === before) turns.set(reply.turns);
  } catch {
    // The stream or the next poll will bring them.
  }
}

/** @param {import("./api.js").Refusal} refusal */
function nullIfSignedOut(refusal) {
  if (refusal.code === "unauthorized" || refusal.code === "banned") return null;
  throw refusal;
}
