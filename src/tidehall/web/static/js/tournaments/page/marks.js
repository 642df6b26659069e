// One player's result of one round, as a sign.

import { html } from "../../lib/ui.js";
import { FOR_A_LATE_JOINER, pointsInWords } from "../points.js";
import { isUnfinished } from "../progress.js";

/** @import { Entry } from "./types.d.ts" */

/** Formatting a number is slow, and a cross-table can have 8,064. @param {number} share @param {number} seats */
const signOf = (share, seats) =>
  Number.isInteger(share) ? String(share) : pointsInWords(share, seats);

/** The kind decides the colour. @param {Entry | undefined} entry @param {number} seats */
export function markOf(entry, seats) {
  if (!entry) return { kind: "none", sign: "" };
  if (entry.kind === "bye") return { kind: "given", sign: signOf(1, seats) };
  if (entry.kind === "late") return { kind: "given", sign: signOf(FOR_A_LATE_JOINER, seats) };
  if (entry.kind !== "game") return { kind: "none", sign: "–" };
  if (isUnfinished(entry.game)) return { kind: "unfinished", sign: "•" };
  const share = entry.game.shares?.[entry.seat];
  if (share === undefined) return { kind: "none", sign: "–" };
  return { kind: share > 0.5 ? "won" : share < 0.5 ? "lost" : "drawn", sign: signOf(share, seats) };
}

/** A plain function, since the standings have hundreds. @param {Entry | undefined} entry @param {number} seats */
export function mark(entry, seats) {
  const { kind, sign } = markOf(entry, seats);
  return html`
    <span class="result-mark" data-result=${kind}>${sign}</span>
  `;
}
