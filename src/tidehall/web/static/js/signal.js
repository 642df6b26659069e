import { useLayoutEffect, useState } from "./ui.js";

/**
 * A value that lives outside the component tree. Components that `use` it follow its changes.
 * @template T
 * @param {T} value
 */
export function signal(value) {
  /** @type {Set<(value: T) => void>} */
  const followers = new Set();
  return {
    get: () => value,
    /** @param {T} next */
    set(next) {
      value = next;
      for (const follow of followers) follow(next);
    },
    use() {
      const [, follow] = useState(value);
      useLayoutEffect(() => {
        followers.add(follow);
        follow(value);
        return () => followers.delete(follow);
      }, []);
      return value;
    },
  };
}
