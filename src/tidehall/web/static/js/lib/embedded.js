// API replies that the server has put into the page's HTML, to save the first requests.

/** @type {Map<string, {status: number, body: any}>} */
const replies = new Map(
  Object.entries(JSON.parse(document.getElementById("embedded-replies")?.textContent ?? "{}")),
);

/** Each is used once. After that the server is asked. @param {string} path */
export function takeEmbeddedReply(path) {
  const reply = replies.get(path);
  replies.delete(path);
  return reply;
}

/** Those that the first page did not need would be out of date when another page did. */
export const dropEmbeddedReplies = () => replies.clear();

/** Milliseconds since a path's reply arrived with the HTML, or 0 if it did not. @param {string} path */
export function embeddedAge(path) {
  const [page] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return page && replies.has(path) ? performance.now() - page.responseStart : 0;
}
