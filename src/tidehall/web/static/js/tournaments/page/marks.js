// One player's result of one round, as a sign.

import { html } from "../../lib/ui.js";
import { pointsInWords } from "../words.js";
import { FOR_A_LATE_JOINER, isUnfinished } from "./entries.js";

/** @import { Entry } from "./types.d.ts" */

/** Formatting a number is slow, and a cross-table can have 8,064. @param {number} share */
const signOf = (share) => (Number.isInteger(share) ? String(share) : pointsInWords(share));

/** The kind decides the colour. @param {Entry} [entry] */
export function markOf(entry) {
  if (!entry) return { kind: "none", sign: "" };
  if (entry.kind === "bye") return { kind: "given", sign: pointsInWords(1) };
  if (entry.kind === "late") return { kind: "given", sign: pointsInWords(FOR_A_LATE_JOINER) };
  if (entry.kind !== "game") return { kind: "none", sign: "–" };
  if (isUnfinished(entry.game)) return { kind: "unfinished", sign: "•" };
  const share = entry.game.shares?.[entry.seat];
  if (share === undefined) return { kind: "none", sign: "–" };
  return { kind: share > 0.5 ? "won" : share < 0.5 ? "lost" : "drawn", sign: signOf(share) };
}

/** A plain function, since the standings have hundreds. @param {Entry} [entry] */
export function mark(entry) {
  const { kind, sign } = markOf(entry);
  return html`
    <span class="result-mark" data-result=${kind}>${sign}</span>
  `;
}
