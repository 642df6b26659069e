import { API } from "./api.js";

const RETRY_MS = 1500;

/**
 * Follow server-sent events until the returned function is called.
 * Browsers allow six connections to a site, so a hidden tab gives its own up.
 * @param {string} path
 * @param {(data: any) => void} onData
 * @param {(connected: boolean) => void} onConnection
 */
export function follow(path, onData, onConnection) {
  /** @type {EventSource | undefined} */
  let source;
  let retry = 0;

  function close() {
    clearTimeout(retry);
    source?.close();
  }

  function open() {
    close();
    if (document.hidden) return;
    source = new EventSource(API + path);
    source.onmessage = (event) => {
      onConnection(true);
      onData(JSON.parse(event.data));
    };
    // The browser's own retrying stops for good at the first error page.
    source.onerror = () => {
      close();
      onConnection(false);
      retry = setTimeout(open, RETRY_MS);
    };
  }

  open();
  document.addEventListener("visibilitychange", open);
  return () => {
    document.removeEventListener("visibilitychange", open);
    close();
  };
}
