import { useLayoutEffect, useState } from "./ui.js";

/**
 * A value that lives outside the component tree. Components that `use` it render when it changes.
 * @template T
 * @param {T} value
 */
export function signal(value) {
  /** @type {Set<(value: T) => void>} */
  const listeners = new Set();
  return {
    get: () => value,
    /** @param {T} next */
    set(next) {
      value = next;
      for (const listener of listeners) listener(next);
    },
    use() {
      const [, listener] = useState(value);
      useLayoutEffect(() => {
        listeners.add(listener);
        listener(value);
        return () => listeners.delete(listener);
      }, []);
      return value;
    },
  };
}
