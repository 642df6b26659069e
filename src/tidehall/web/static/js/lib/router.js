import { currentPath, withHousePath, withoutHousePath } from "./house-path.js";
import { signal } from "./signal.js";
import { useEffect } from "./ui.js";

export const path = signal(currentPath());

/** The page that led to this one, unless this one was loaded directly. */
export const cameFrom = signal("");

/** @param {string} to @param {{replace?: boolean}} [how] */
export function navigate(to, { replace } = {}) {
  if (replace) history.replaceState(null, "", withHousePath(to));
  else if (to !== currentPath()) {
    cameFrom.set(currentPath());
    history.pushState(null, "", withHousePath(to));
  }
  path.set(currentPath());
  scrollTo(0, 0);
}

/** Add an entry to the history, at the same address. @param {object} state */
export const addHistoryEntry = (state) => history.pushState(state, "");

/** Keep links between our own pages from reloading the client. */
export function interceptLinks() {
  addEventListener("popstate", () => path.set(currentPath()));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || link.origin !== location.origin || link.hash) return;
    const to = withoutHousePath(link.pathname);
    if (!to || link.target || link.hasAttribute("download") || to.startsWith("/api/")) return;
    event.preventDefault();
    navigate(to);
  });
}

export const pageTitle = signal("");

/** The game that the page shows, where its address does not say. */
export const pageGame = signal(/** @type {GameKind | null} */ (null));

/** @param {string} title */
export function useTitle(title) {
  useEffect(() => pageTitle.set(title), [title]);
}
