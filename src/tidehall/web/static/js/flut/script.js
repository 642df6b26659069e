// A move of Flut! as scenes: the pour, then the flood wave by wave.

import { hasFinale } from "../game/finale.js";
import { headline, ownSeats } from "../game/players.js";
import { t } from "../lib/i18n.js";
import { prefersReducedMotion } from "../lib/ui.js";
import { finaleScenes } from "./finale-script.js";
import { contents, withBuckets } from "./position.js";
import { afterMoveInWords, moveInWords, reachInWords, turnInWords } from "./words.js";

// This pause also keeps the second click of a double click from being the next player's move.
const POUR_MS = 420;
const WAVE_MS = 480;

/** @param {FlutView | undefined} before @param {FlutView} after */
export const script = (before, after) => withFinale(before, after, true);

/** For a phone beside a big screen that shows the replay. @type {typeof script} */
export const scriptWithoutReplay = (before, after) => withFinale(before, after, false);

/**
 * @param {FlutView | undefined} before @param {FlutView} after @param {boolean} replay
 * @returns {FlutScene[]}
 */
function withFinale(before, after, replay) {
  const scenes = moveScenes(before, after);
  // Someone who steps through a record wants to study its last position.
  const studied = !after.id && !ownSeats(after).length;
  if (studied || !hasFinale(before, after)) return scenes;
  const [first, ...rest] = finaleScenes(after, replay);
  const { say } = scenes.pop() ?? {};
  return [...scenes, { ...first, say }, ...rest, { view: after }];
}

/** @param {FlutView | undefined} before @param {FlutView} after @returns {FlutScene[]} */
function moveScenes(before, after) {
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
