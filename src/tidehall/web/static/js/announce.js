import { useEffect } from "./ui.js";

// Screen readers take a sentence up as it is added. Left there, it would be a list of faces seen.
const KEPT_MS = 2000;

/** Tell screen readers something, without moving the focus. @param {string} sentence */
export function announce(sentence) {
  const line = document.createElement("p");
  line.textContent = sentence;
  document.getElementById("announcements")?.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}

/** Announce a sentence whenever it comes to be another. @param {string} sentence */
export function useAnnounced(sentence) {
  useEffect(() => {
    if (sentence) announce(sentence);
  }, [sentence]);
}
