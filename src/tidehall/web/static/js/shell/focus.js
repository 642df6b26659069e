/** When the focused element is removed, focus its section, so that Tab goes on from there. */
export function keepFocusInPlace() {
  /** @type {Element[]} The element that was focused last, then its ancestors. */
  let focused = [];
  addEventListener("focusin", (event) => {
    focused = event.composedPath().filter((each) => each instanceof Element);
  });
  new MutationObserver(() => {
    if (!focused.length || focused[0].isConnected || document.activeElement !== document.body)
      return;
    const left = focused.find((each) => each.isConnected)?.closest("section, .card, main");
    const place = /** @type {HTMLElement} */ (left ?? document.querySelector("main"));
    place.tabIndex = -1;
    place.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
