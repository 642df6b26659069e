// Short sounds, synthesised so that there is nothing to download.

import { preferences } from "./preferences.js";
import { range } from "./ui.js";

/** @typedef {[start: number, seconds: number, fromHz: number, toHz?: number]} Note */

/** @param {number} step @param {number} seconds @param {number[]} pitches @returns {Note[]} */
const melody = (step, seconds, pitches) => pitches.map((hz, index) => [index * step, seconds, hz]);

/** @satisfies {Record<string, {voice: OscillatorType, notes: Note[]}>} */
export const TUNES = {
  drip: { voice: "sine", notes: [[0, 0.12, 380, 900]] },
  flood: {
    voice: "sine",
    notes: [
      [0, 0.16, 220, 520],
      [0.07, 0.14, 300, 760],
      [0.15, 0.12, 420, 980],
    ],
  },
  flip: { voice: "triangle", notes: [[0, 0.07, 420, 640]] },
  miss: { voice: "triangle", notes: melody(0.14, 0.18, [330, 247]) },
  match: { voice: "triangle", notes: melody(0.08, 0.2, [523, 659, 784]) },
  coins: { voice: "sine", notes: melody(0.06, 0.14, [1319, 1760, 1568, 2093]) },
  wrong: { voice: "triangle", notes: [[0, 0.4, 180, 120]] },
  gather: {
    voice: "sine",
    notes: melody(0.13, 0.3, [262, 294, 330, 392, 440, 523, 587, 659, 784, 880]),
  },
  count: {
    voice: "sine",
    notes: melody(
      0.07,
      0.06,
      range(16).map((n) => 988 + 50 * n),
    ),
  },
  rewind: { voice: "sine", notes: [[0, 0.45, 1100, 180]] },
  fanfare: {
    voice: "triangle",
    notes: [
      ...melody(0.11, 0.35, [392, 523, 659, 784]),
      [0.44, 1.4, 523],
      [0.44, 1.4, 659],
      [0.44, 1.4, 1047],
    ],
  },
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} name */
export function playSound(name) {
  // Before the first click a browser would only hold the sound back and play it late.
  if (!preferences.get().sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  const { voice, notes } = TUNES[name];
  for (const [start, seconds, from, to = from] of /** @type {Note[]} */ (notes)) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: voice });
    const loudness = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
    loudness.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(0.16, at + 0.01)
      .exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(loudness).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
