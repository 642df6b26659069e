// The service worker shows pushed notices, and tells the house when the browser has replaced its
// subscription. It caches no pages: no game can be played offline.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Empty for a house at the root. The worker is served from the house's own folder.
const HOUSE_PATH = new URL(".", worker.location.href).pathname.slice(0, -1);

// Where js/account/push.js notes which subscription the house has, and for which account.
const CACHE = HOUSE_PATH ? `${HOUSE_PATH} push` : "push";
const NOTE = "/subscription";

/** @typedef {{account: string, language?: string, subscription: PushSubscriptionJSON}} Note */

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => event.waitUntil(notify(event.data?.json() ?? {})));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

let renewing = Promise.resolve();

/** @param {ExtendableEvent & {oldSubscription?: PushSubscription | null}} event */
function queueRenewal(event) {
  // One at a time, since several tabs may ask at once. After a failure the next visit asks again.
  renewing = renewing.then(() => renew(event.oldSubscription)).catch(console.warn);
  event.waitUntil(renewing);
}

// The types of the oldest browsers do not know this event.
worker.addEventListener("pushsubscriptionchange", /** @type {EventListener} */ (queueRenewal));
worker.addEventListener("message", queueRenewal);

/** A game has one notice at a time. @param {{title?: string, body?: string, path?: string}} notice */
async function notify({ title = "Tidehall", body, path = "/" }) {
  const address = HOUSE_PATH + path;
  // A notice that takes another's place is silent, and only Chromium heeds `renotify`.
  const earlier = await worker.registration.getNotifications({ tag: address }).catch(() => []);
  for (const notification of earlier) notification.close();
  const icon = `${HOUSE_PATH}/static/icon-192.png`;
  const options = { body, data: address, tag: address, renotify: true, icon };
  await worker.registration.showNotification(title, options);
}

/** @param {string} path */
async function show(path) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = tabs.find((tab) => new URL(tab.url).pathname === path);
  await (there ? there.focus() : worker.clients.openWindow(path));
}

/** @param {PushSubscription | null} [replaced] */
async function renew(replaced) {
  const { pushManager } = worker.registration;
  const cache = await caches.open(CACHE);
  const current = await pushManager.getSubscription();
  /** @type {Note | undefined} */
  const noted = await (await cache.match(NOTE))?.json();
  const note = noted ?? (await noteIfTheHouseHas(replaced ?? current));
  if (!note) return;
  if (!noted) await cache.put(NOTE, new Response(JSON.stringify(note)));

  const subscription = (current ?? (await subscribeAgain())).toJSON();
  const before = note.subscription;
  if (JSON.stringify(subscription) === JSON.stringify(before)) return;
  await request("PUT", "/me/push", note, { ...subscription, replaces: before.endpoint });
  await cache.put(NOTE, new Response(JSON.stringify({ ...note, subscription })));
}

/** Release 0.1.0 made no note. @param {PushSubscription | null} subscription */
async function noteIfTheHouseHas(subscription) {
  if (!subscription) return;
  const { push_endpoints } = await request("GET", "/me/notices");
  if (!push_endpoints.includes(subscription.endpoint)) return;
  const { name } = await request("GET", "/me");
  return { account: name, subscription: subscription.toJSON() };
}

async function subscribeAgain() {
  const { push_key } = await request("GET", "/house");
  const options = { userVisibleOnly: true, applicationServerKey: push_key };
  return worker.registration.pushManager.subscribe(options);
}

/**
 * @param {string} method @param {string} path
 * @param {Note} [note] With it, the house refuses if someone else is signed in by now.
 * @param {object} [body]
 */
async function request(method, path, note, body) {
  const headers = {
    "Content-Type": "application/json",
    ...(note && { "Tidehall-Account": encodeURIComponent(note.account) }),
    ...(note?.language && { "Accept-Language": note.language }),
  };
  const address = `${HOUSE_PATH}/api/v1${path}`;
  const response = await fetch(address, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${path.split("?")[0]}: ${response.status}`);
  return response.status === 204 ? null : response.json();
}
