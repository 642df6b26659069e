// A move of Flut! as scenes: the pour, then the flood wave by wave.

import { headline } from "../game/players.js";
import { t } from "../lib/i18n.js";
import { prefersReducedMotion } from "../lib/ui.js";
import { contents, withBuckets } from "./position.js";
import { afterMoveInWords, moveInWords, reachInWords, turnInWords } from "./words.js";

// This pause also keeps the second click of a double click from being the next player's move.
const POUR_MS = 420;
const WAVE_MS = 480;

/** @param {FlutView | undefined} before @param {FlutView} after @returns {FlutScene[]} */
export function script(before, after) {
  const playing = after.recent.at(-1);
  if (before && after.seq < before.seq)
    return [{ view: after, say: `${t("Taken back.")} ${headline(after)}.` }];
  // In a daily game a turn falls due with no move made.
  if (
    before?.status === "running" &&
    after.seq === before.seq &&
    after.legal.length > before.legal.length
  )
    return [{ view: after, say: turnInWords(after) }];
  if (!before || !playing || after.seq === before.seq) return [{ view: after }];
  const say = `${moveInWords(after, playing)} ${reachInWords(before, after, playing.seat)}`.trim();
  /** @type {FlutScene} */
  const final = {
    view: after,
    say: afterMoveInWords(before, after),
    sound: after.over ? "fanfare" : undefined,
  };
  const { seat, bucket } = playing;
  if (!bucket || after.seq !== before.seq + 1 || prefersReducedMotion()) {
    const sound = after.waves.length ? "flood" : "drip";
    return [{ view: after, say, sound, hold: POUR_MS }, final];
  }

  let buckets = withBuckets(before, [{ bucket, level: contents(before, bucket).level + 1 }], seat);
  const shared = { view: before, playing, skippable: after.waves.length > 0 };
  /** @type {FlutScene[]} */
  const scenes = [{ ...shared, buckets, say, sound: "drip", hold: POUR_MS }];
  after.waves.forEach((spills, index) => {
    buckets = withBuckets(buckets, spills, seat);
    const waves = after.waves.slice(0, index + 1);
    scenes.push({ ...shared, buckets, waves, sound: "flood", hold: WAVE_MS });
  });
  return [...scenes, final];
}
