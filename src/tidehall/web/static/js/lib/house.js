// The house's settings and clock, the signed-in account, and its turns and alerts.

import { get, tab } from "./api.js";
import { embeddedAge, takeEmbeddedReply } from "./embedded.js";
import { ownName } from "./house-path.js";
import { t } from "./i18n.js";
import { signal } from "./signal.js";
import { reconnect, stream, subscribe } from "./stream.js";

const SIGN_IN_CHECK_MS = 60_000;

/** What `GET /house` says. It is filled in before the first page is drawn. */
export const house = /** @type {Api["About"]} */ ({});

/** The part of `house` that an owner can change while a tab is open. */
export const club = signal(
  /** @type {Pick<Api["About"], "name" | "welcome" | "sign_up">} */ (house),
);

export const refreshClub = () => get("/house").then(club.set);

export const me = signal(/** @type {Me | null} */ (null));
/** Why this browser's account is no longer let in, if that is not its own doing. */
export const shutOut = signal("");
export const turns = signal(/** @type {Turn[]} */ ([]));
export const alerts = signal(/** @type {Alert[]} */ ([]));
/** Counts the times that an account has left this tab. What a page holds of it must go too. */
export const departures = signal(0);

const otherTabs = new BroadcastChannel(ownName("account"));

let clockOffset = 0;
/** Counts the times that this browser has signed in or out itself. */
let ownChanges = 0;
let [checks, answered] = [0, 0];
/** @type {(() => void)[]} */
let subscriptions = [];

/** Whether the house is by invitation, and this browser is not signed in. */
export function useStranger() {
  const [account, { sign_up }] = [me.use(), club.use()];
  return sign_up === "invite" && !account;
}

/** The server's time. Deadlines are set by it, and this device's clock may be wrong. */
export const now = () => Date.now() + clockOffset;

/** For when this device's clock seems to have been set since the page was loaded. */
export async function correctClock() {
  clockOffset = Date.parse((await get("/house")).now) - Date.now();
}

/**
 * @param {(name: string, renamed: boolean) => void} onFollowed Called when this tab follows a
 *   sign-in elsewhere, or an owner's renaming.
 */
export async function loadHouse(onFollowed) {
  const age = embeddedAge("/house");
  const [about, account] = await Promise.all([get("/house"), fetchMe()]);
  Object.assign(house, about);
  clockOffset = Date.parse(about.now) + age - Date.now();
  setMe(account);
  // Alerts that came only with the stream would push the first page down.
  alerts.set(takeEmbeddedReply("/me/alerts")?.body.alerts ?? []);
  const follow = async () => {
    const { account: shown, number } = tab;
    await refreshMe().catch(() => {});
    if (tab.account && tab.account !== shown) onFollowed(tab.account, tab.number === number);
  };
  tab.onOtherAccount = follow;
  // The house may have become one by invitation.
  tab.onUnauthorized = () => house.public && refreshClub().catch(() => {});
  otherTabs.onmessage = () => {
    noteOwnChange();
    follow();
  };
  // A party's guest is who their token says, whatever becomes of the cookie.
  const checkSignIn = async () => {
    if (document.hidden || !house.public || tab.guestToken) return;
    const [wasIn, changesBefore] = [Boolean(me.get()), ownChanges];
    await follow();
    if (wasIn && !me.get() && !shutOut.get() && ownChanges === changesBefore) {
      shutOut.set(t("Your sign-in has ended: it was ended elsewhere, or the account was deleted."));
    }
  };
  stream.onEnded = checkSignIn;
  // A tab that was frozen or cut off has heard neither from its stream nor from the other tabs.
  setInterval(checkSignIn, SIGN_IN_CHECK_MS);
  document.addEventListener("visibilitychange", checkSignIn);
}

/** @returns {Promise<Me | null>} */
const fetchMe = () =>
  get("/me").then(
    (account) => {
      shutOut.set("");
      return account;
    },
    (refusal) => {
      if (refusal.code === "banned") shutOut.set(refusal.message);
      return nullIfSignedOut(refusal);
    },
  );

export async function refreshMe() {
  const asked = ++checks;
  const account = await fetchMe();
  // A slow reply must not bring back an account that a later one has replaced.
  if (asked < answered) return;
  answered = asked;
  setMe(account);
}

function noteOwnChange() {
  ownChanges += 1;
  shutOut.set("");
}

/** After this tab has signed in or out, or changed the account. The other tabs follow. */
export function accountChanged() {
  noteOwnChange();
  otherTabs.postMessage(null);
  return refreshMe();
}

/** @param {Me | null} account */
function setMe(account) {
  const before = me.get();
  if (JSON.stringify(account) === JSON.stringify(before)) return;
  tab.account = account?.name ?? "";
  tab.number = account?.number ?? 0;
  me.set(account);
  if (account?.number === before?.number) return;
  if (before) departures.set(departures.get() + 1);
  // Whether someone who has left may still look on.
  if (before && !account) refreshClub().catch(() => {});
  for (const unsubscribe of subscriptions) unsubscribe();
  turns.set([]);
  alerts.set([]);
  // A stream's views and turns are for the account that opened it.
  reconnect();
  subscriptions = account && house.public ? subscribeToOwnTopics() : [];
}

const subscribeToOwnTopics = () => [
  subscribe("me", { onEvent: (event) => turns.set(event.turns), poll: refreshTurns }),
  subscribe("alerts", {
    onEvent: (event) => alerts.set(event.alerts),
    poll: () => get("/me/alerts").then((reply) => alerts.set(reply.alerts)),
  }),
];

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
