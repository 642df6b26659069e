// The computer's levels as opponents, each with a name and a face.

import { staticAddress } from "../lib/registry.js";
import { html } from "../lib/ui.js";

/** By level, weakest first, and the same in every language. @type {Record<string, string>} */
export const OPPONENTS = {
  beginner: "Shrimp",
  easy: "Guppy",
  medium: "Otter",
  hard: "Mako",
  master: "Kraken",
};

/**
 * Nothing for a person or a bot account. Without a label it is hidden from screen readers.
 * `--face` sets its size.
 * @param {{level?: string | null, label?: string}} props
 */
export const Face = ({ level, label = "" }) =>
  level &&
  level in OPPONENTS &&
  html`
    <img class="opponent-face" src=${staticAddress(`faces/${level}.svg`)} alt=${label} />
  `;
