// The tab's one event stream, which carries every topic that something on the page subscribes to.
// A browser allows only six connections to a site, so a hidden tab closes its stream and polls.

import { fetchFromApi, guestHeaders, tab } from "./api.js";

const RETRY_MS = 1500;
const POLL_MS = 5000;
// The server pings every 15 seconds, so a stream that is silent for this long is dead.
const SILENCE_MS = 35_000;
// A topic stays on the stream this long after its last subscriber, as the next screen may want it.
const LINGER_MS = 1000;

/**
 * @typedef {object} Subscriber
 * @property {(event: any) => void} onEvent Gets the topic's present state, then each change.
 * @property {() => Promise<void>} [poll] Fetches the state instead, while the tab has no stream.
 * @property {(connected: boolean) => void} [onConnection]
 */

/** @type {Set<Subscriber & {topic: string}>} */
const subscribers = new Set();
/** @type {Map<string, object | null>} The connection's topics, each with its latest event. */
let carried = new Map();
let connection = new AbortController();

/** The server ends a stream when it stops, and when the sign-in that opened it has ended. */
export const stream = { onEnded: () => {} };

/**
 * Follow a topic of `GET /events` until the returned function is called.
 * @param {string} topic @param {Subscriber} callbacks
 */
export function subscribe(topic, callbacks) {
  const subscriber = { ...callbacks, topic };
  subscribers.add(subscriber);
  const latest = carried.get(topic);
  if (latest) subscriber.onEvent(latest);
  // Wait for the page's other subscriptions, so that the stream is opened once for all of them.
  if (!carried.has(topic)) queueMicrotask(connectIfTopicsChanged);
  return () => {
    subscribers.delete(subscriber);
    setTimeout(connectIfTopicsChanged, LINGER_MS);
  };
}

export function reconnect() {
  connection.abort();
  carried = new Map();
  queueMicrotask(connectIfTopicsChanged);
}

function reconnectAfterLoss() {
  reportLoss();
  reconnect();
}

function reportLoss() {
  for (const topic of carried.keys()) carried.set(topic, null);
  for (const subscriber of subscribers) subscriber.onConnection?.(false);
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return reconnect();
  // Do not poll at once: the tab is up to date, and may be hidden only because it is closing.
  connection.abort();
  setTimeout(() => document.hidden && reconnect(), POLL_MS);
});
addEventListener("online", reconnectAfterLoss);
addEventListener("offline", reconnectAfterLoss);

function connectIfTopicsChanged() {
  const topics = new Set([...subscribers].map((each) => each.topic));
  if (topics.size === carried.size && [...topics].every((topic) => carried.has(topic))) return;
  connection.abort();
  connection = new AbortController();
  carried = new Map([...topics].map((topic) => [topic, null]));
  if (topics.size) connect(connection.signal);
}

/** @param {AbortSignal} signal */
async function connect(signal) {
  // A party's phones share one address, and catch up when they are looked at again.
  if (document.hidden && tab.guestToken) return;
  const status = document.hidden ? 0 : await readStream(signal).catch(() => 0);
  if (signal.aborted) return;
  if (status === 200) stream.onEnded();
  // One game that has gone makes the server refuse the stream. Polling keeps the other topics going.
  const polling = document.hidden || (status >= 400 && status < 500);
  if (polling) await Promise.all([...subscribers].map((each) => pollOnce(each, signal)));
  else reportLoss();
  setTimeout(() => signal.aborted || reconnect(), polling ? POLL_MS : RETRY_MS);
}

/** @param {Subscriber} subscriber @param {AbortSignal} signal */
async function pollOnce({ poll, onConnection }, signal) {
  if (!poll) return;
  const reached = await poll().then(
    () => true,
    () => false,
  );
  if (!signal.aborted) onConnection?.(reached);
}

/**
 * Deliver events until the stream ends, and return the reply's status.
 * This uses `fetch` because `EventSource` hides the pings, which tell a quiet stream from a dead one.
 * @param {AbortSignal} signal
 */
async function readStream(signal) {
  const query = [...carried.keys()].map((topic) => `topic=${topic}`).join("&");
  const headers = { Accept: "text/event-stream", ...guestHeaders() };
  // Compare dates, because a timer stands still while the device sleeps.
  let heardAt = Date.now();
  const watchdog = setInterval(
    () => Date.now() - heardAt < SILENCE_MS || reconnectAfterLoss(),
    1000,
  );
  try {
    const response = await fetchFromApi(`/events?${query}`, { signal, headers });
    if (!response.ok || !response.body) return response.status;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      signal.throwIfAborted();
      heardAt = Date.now();
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data:")) deliver(JSON.parse(line.slice(5)));
    }
    return response.status;
  } finally {
    clearInterval(watchdog);
  }
}

/** @param {{topic: string}} event */
function deliver(event) {
  carried.set(event.topic, event);
  for (const subscriber of [...subscribers].filter((each) => each.topic === event.topic)) {
    subscriber.onConnection?.(true);
    subscriber.onEvent(event);
  }
}
