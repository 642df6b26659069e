import { sharedValue } from "./shared-value.js";
import { useEffect } from "./ui.js";

export const path = sharedValue(location.pathname);

/** @param {string} to */
export function navigate(to) {
  if (to !== location.pathname) history.pushState(null, "", to);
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
    if (link.hasAttribute("download") || link.pathname.startsWith("/api/")) return;
    event.preventDefault();
    navigate(link.pathname);
  });
}

/** @param {string} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · Tidehall` : "Tidehall";
  }, [title]);
}
