import htm from "../../vendor/htm.js";
import { h } from "../../vendor/preact.js";

export {
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "../../vendor/hooks.js";
export { render } from "../../vendor/preact.js";

export const html = htm.bind(h);

/** @param {...unknown} names Class names; whatever is not a string is left out. */
export const classes = (...names) => names.filter((name) => typeof name === "string").join(" ");

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
