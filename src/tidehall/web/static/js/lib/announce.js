import { useEffect } from "./ui.js";

// Screen readers read a sentence when it is added. It is then removed, or the page would keep a
// list of every CONFLUX face that has been shown.
const KEPT_MS = 2000;

/** Tell screen readers something, without moving the focus. @param {string} sentence */
export function announce(sentence) {
  const line = document.createElement("p");
  line.textContent = sentence;
  document.getElementById("announcements")?.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}

/** Announce a sentence whenever it changes. @param {string} sentence */
export function useAnnounced(sentence) {
  useEffect(() => {
    if (sentence) announce(sentence);
  }, [sentence]);
}
