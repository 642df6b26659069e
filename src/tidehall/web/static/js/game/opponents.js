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
 * Nothing for a person or a bot account. It has no text, so put the name or the level beside it.
 * `--face` sets its size.
 * @param {{level?: string | null}} props
 */
export const Face = ({ level }) =>
  level &&
  level in OPPONENTS &&
  html`
    <img class="opponent-face" src=${staticAddress(`faces/${level}.svg`)} alt="" />
  `;
