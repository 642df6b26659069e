// The end of a game of Flut! as scenes: its biggest flood once more, and then the winner.

import { CHEERING } from "../game/finale.js";
import { get } from "../lib/api.js";
import { contents, withBuckets } from "./position.js";

const PAUSE_MS = 500;
const LONGEST_WAIT_MS = 1500;
const TITLE_MS = 1150;
const POUR_MS = 350;
const WAVE_MS = 480;
const ALL_WAVES_MS = 1900;
const MOST_STEPS = 7;
const LINGER_MS = 500;

/** @param {FlutView} view @param {boolean} replay @returns {FlutScene[]} */
export function finaleScenes(view, replay) {
  const cheering = { view, ...CHEERING };
  if (!replay || !view.id) return [cheering];
  // If the house does not answer in time, the show goes on without the replay.
  const awaited = get(`/games/${view.id}/biggest-flood`).then(
    ({ flood }) => (flood ? replayed(view, flood) : []),
    () => [],
  );
  /** @type {FlutScene} */
  const pausing = { view, finale: "pausing", skippable: true };
  return [{ ...pausing, hold: PAUSE_MS }, { ...pausing, hold: LONGEST_WAIT_MS, awaited }, cheering];
}

/** @param {FlutView} view @param {Flood} flood @returns {FlutScene[]} */
function replayed(view, flood) {
  const { seat, bucket } = flood;
  const shared = { view, playing: flood, skippable: true };
  /** The board after so many waves, and what the flood has gained by then. @param {number} count */
  const after = (count) => {
    const changes = [{ bucket, level: 3 }, ...flood.waves.slice(0, count).flat()];
    const reached = [...new Set(changes.map((each) => each.bucket))];
    const owners = reached.map((name) => contents(flood, name).owner);
    const filled = changes.filter(({ level }) => level === 3).length;
    const taken = owners.filter((owner) => owner !== undefined && owner !== seat).length;
    return { buckets: withBuckets(flood, changes, seat), flood: { ...flood, filled, taken } };
  };
  /** @type {FlutScene[]} */
  const scenes = [
    { ...shared, finale: "rewinding", flood, buckets: flood, sound: "rewind", hold: TITLE_MS },
    { ...shared, ...after(0), finale: "flooding", sound: "drip", hold: POUR_MS },
  ];
  // A long flood runs faster, and several waves at a time.
  const steps = Math.min(MOST_STEPS, flood.waves.length);
  const hold = Math.min(WAVE_MS, ALL_WAVES_MS / steps);
  /** @type {Spill[][]} */
  const waves = [];
  for (let step = 1; step <= steps; step++) {
    const [from, to] = [step - 1, step].map((n) => Math.round((n * flood.waves.length) / steps));
    waves.push(flood.waves.slice(from, to).flat());
    scenes.push({
      ...shared,
      ...after(to),
      waves: [...waves],
      finale: "flooding",
      sound: "flood",
      hold: step === steps ? hold + LINGER_MS : hold,
    });
  }
  return scenes;
}
