import { signal } from "./signal.js";
import { useEffect } from "./ui.js";

export const path = signal(location.pathname);

/** The page that led to this one, unless this one was loaded directly. */
export const cameFrom = signal("");

/** @param {string} to @param {{replace?: boolean}} [how] */
export function navigate(to, { replace } = {}) {
  if (replace) history.replaceState(null, "", to);
  else if (to !== location.pathname) {
    cameFrom.set(location.pathname);
    history.pushState(null, "", to);
  }
  path.set(location.pathname);
  scrollTo(0, 0);
}

/** Keep links between our own pages from reloading the client. */
export function interceptLinks() {
  addEventListener("popstate", () => path.set(location.pathname));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || link.origin !== location.origin || link.hash) return;
    if (link.target || link.hasAttribute("download") || link.pathname.startsWith("/api/")) return;
    event.preventDefault();
    navigate(link.pathname);
  });
}

export const pageTitle = signal("");

/** The game that the page shows, where its address does not say. */
export const pageGame = signal(/** @type {GameKind | null} */ (null));

/** @param {string} title */
export function useTitle(title) {
  useEffect(() => pageTitle.set(title), [title]);
}
