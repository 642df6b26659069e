/** When the element with the focus is removed, the keyboard goes on from where it stood. */
export function keepFocusInPlace() {
  /** @type {Element[]} The element that had it last, and all around that. */
  let around = [];
  addEventListener("focusin", (event) => {
    around = event.composedPath().filter((each) => each instanceof Element);
  });
  new MutationObserver(() => {
    if (!around.length || around[0].isConnected || document.activeElement !== document.body) return;
    const left = around.find((each) => each.isConnected)?.closest("section, .card, main");
    const place = /** @type {HTMLElement} */ (left ?? document.querySelector("main"));
    place.tabIndex = -1;
    place.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
