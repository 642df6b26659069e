import { t } from "./i18n.js";
import { useEffect, useRef } from "./ui.js";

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

/** Announce that the house can be reached again. @param {boolean} connected */
export function useReconnectionAnnounced(connected) {
  const dropped = useRef(false);
  dropped.current ||= !connected;
  useAnnounced(connected && dropped.current ? t("Connected again.") : "");
}
