// A game's script turns each new view into timed scenes. This shows them in order.

import { announce } from "../lib/announce.js";
import { playSound } from "../lib/sounds.js";
import { useEffect, useMemo, useState } from "../lib/ui.js";

/** @typedef {(before: any, after: any) => Scene[]} Script */

class Playback {
  /** @type {View | undefined} The newest view, which may not be on screen yet. */
  latest;
  /** @type {Scene | undefined} */
  scene;
  /** @type {Scene[]} */
  #queue = [];
  #timer = 0;

  /** @param {Script} script @param {() => void} onChange */
  constructor(script, onChange) {
    this.script = script;
    this.onChange = onChange;
  }

  get busy() {
    return this.#timer !== 0;
  }

  /** Queue a view's scenes after those that are still to be shown. @param {View} view */
  push(view) {
    this.#queue.push(...this.script(this.latest, view));
    this.latest = view;
    if (!this.busy) this.#advance();
  }

  /** Show a view at once, dropping what was still to come. @param {View} view */
  jump(view) {
    this.latest = undefined;
    this.step(view);
  }

  /** Animate the next view now, and stop the animation that is running. @param {View} view */
  step(view) {
    this.stop();
    this.push(view);
  }

  /** Stay busy for a moment, so that the board takes no clicks. @param {number} ms */
  hold(ms) {
    if (this.busy) return;
    this.#timer = setTimeout(() => this.#advance(), ms);
    this.onChange();
  }

  /** Hurry through everything that may be skipped. It is still announced. */
  skip() {
    if (!this.scene?.skippable) return;
    for (const scene of this.#queue) {
      if (scene.skippable) Object.assign(scene, { hold: 0, sound: undefined });
    }
    this.#advance();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#queue = [];
  }

  #advance() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (let scene = this.#queue.shift(); scene; scene = this.#queue.shift()) {
      this.scene = scene;
      if (scene.sound) playSound(scene.sound);
      if (scene.say) announce(scene.say);
      if (scene.hold) {
        this.#timer = setTimeout(() => this.#advance(), scene.hold);
        break;
      }
    }
    this.onChange();
  }
}

/** @param {Script} script */
export function usePlayback(script) {
  const [, setChanges] = useState(0);
  const playback = useMemo(() => new Playback(script, () => setChanges((n) => n + 1)), []);
  useEffect(() => () => playback.stop(), []);
  return playback;
}
