/** @type {Set<Element>} The fields and buttons that were used, and whose form was not sent since. */
export const edited = new Set();

/** @param {Event} event */
function note({ type, target }) {
  const element = /** @type {Element} */ (target);
  for (const each of edited)
    if (!each.isConnected || (type === "submit" && element.contains(each))) edited.delete(each);
  if (type === "input" || element.closest?.("form [type=button]")) edited.add(element);
}

for (const type of ["input", "click", "submit"]) addEventListener(type, note, true);
