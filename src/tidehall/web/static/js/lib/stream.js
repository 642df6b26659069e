import { API, get } from "./api.js";

const RETRY_MS = 1500;
const HIDDEN_POLL_MS = 5000;
// The house pings every 15 seconds, so a stream that is silent for this long is dead.
const SILENCE_MS = 35_000;

/**
 * Follow a game's views until the returned function is called.
 * Browsers allow six connections to a site, so a hidden tab gives its own up and polls.
 * @param {string} path
 * @param {(view: View) => void} onView
 * @param {(connected: boolean) => void} onConnection
 */
export function follow(path, onView, onConnection) {
  let attempt = new AbortController();
  let timer = 0;
  let heard = Date.now();

  function close() {
    clearTimeout(timer);
    attempt.abort();
  }

  /** @param {View} view */
  function deliver(view) {
    onConnection(true);
    onView(view);
  }

  async function open() {
    close();
    attempt = new AbortController();
    const { signal } = attempt;
    const polling = document.hidden;
    heard = Date.now();
    let polled = false;
    try {
      if (polling) {
        deliver(await get(path));
        polled = true;
      } else {
        await readEvents(`${path}/events`, signal, deliver, () => {
          heard = Date.now();
        });
      }
    } catch {
      // Whatever the cause, the cure is to try again.
    }
    if (signal.aborted) return;
    onConnection(polled);
    timer = setTimeout(open, polling ? HIDDEN_POLL_MS : RETRY_MS);
  }

  function reopen() {
    onConnection(false);
    open();
  }

  // The date, unlike a timer, runs on while the device sleeps.
  const watchdog = setInterval(
    () => document.hidden || Date.now() - heard < SILENCE_MS || reopen(),
    1000,
  );
  const listening = new AbortController();
  document.addEventListener("visibilitychange", open, listening);
  for (const change of ["online", "offline"]) addEventListener(change, reopen, listening);
  open();
  return () => {
    listening.abort();
    clearInterval(watchdog);
    close();
  };
}

/**
 * EventSource would hide the pings, and with them the difference between quiet and dead.
 * @param {string} path @param {AbortSignal} signal
 * @param {(data: any) => void} onData @param {() => void} onSignOfLife
 */
async function readEvents(path, signal, onData, onSignOfLife) {
  const response = await fetch(API + path, { signal, headers: { Accept: "text/event-stream" } });
  if (!response.ok || !response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onSignOfLife();
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) onData(JSON.parse(line.slice(5)));
  }
}
