import htm from "../../vendor/htm.js";
import { h } from "../../vendor/preact.js";
import { withHousePath } from "./house-path.js";

export {
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "../../vendor/hooks.js";
export { render } from "../../vendor/preact.js";

/**
 * Preact's `h`, which also puts the house's path before an element's `href` and `src`.
 * @param {any} type @param {Record<string, any> | null} props @param {any[]} children
 */
function element(type, props, ...children) {
  let own = props;
  for (const name of typeof type === "string" ? ["href", "src"] : []) {
    if (typeof own?.[name] === "string") own = { ...own, [name]: withHousePath(own[name]) };
  }
  return h(type, own, ...children);
}

export const html = htm.bind(element);

/** @param {...unknown} names Class names; whatever is not a string is left out. */
export const classes = (...names) => names.filter((name) => typeof name === "string").join(" ");

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
