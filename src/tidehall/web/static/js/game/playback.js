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
  #shownAt = 0;

  /** @param {Script} script @param {() => void} onChange */
  constructor(script, onChange) {
    this.script = script;
    this.onChange = onChange;
  }

  /** Whether a move is still being shown. A finale does not count, so that it holds nothing back. */
  get busy() {
    return this.#timer !== 0 && !this.scene?.finale;
  }

  /** Whether the game is over and everything has been shown, its finale too. */
  get finished() {
    return Boolean(this.scene?.view.over) && !this.#timer;
  }

  /** Queue a view's scenes after those that are still to be shown. @param {View} view */
  push(view) {
    if (view.over) {
      // What happens after the end, such as the offer of a rematch, shows during the finale.
      for (const scene of [this.scene, ...this.#queue]) if (scene?.finale) scene.view = view;
    } else if (this.scene?.finale) this.stop();
    this.#queue.push(...this.script(this.latest, view));
    this.latest = view;
    if (this.#timer) this.onChange();
    else this.#advance();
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

  /**
   * Animate a move that was never played. It has no finale or fanfare, and puts nobody on turn.
   * @param {View} before @param {View} after
   */
  suppose(before, after) {
    this.stop();
    this.#queue = this.script(before, after).map((scene) =>
      scene.hold && !scene.finale ? scene : { view: after, say: after.over ? scene.say : "" },
    );
    this.latest = after;
    this.#advance();
  }

  /** Stay busy for a moment, so that the board takes no clicks. @param {number} ms */
  hold(ms) {
    if (this.#timer) return;
    this.#timer = setTimeout(() => this.#advance(), ms);
    this.onChange();
  }

  /**
   * Cut one scene down to its glance, or hurry through the moves that may be skipped, or else the
   * finale. All is still announced.
   */
  skip() {
    if (this.#timer && this.scene?.glance !== undefined) {
      clearTimeout(this.#timer);
      const left = this.#shownAt + this.scene.glance - performance.now();
      this.#timer = setTimeout(() => this.#advance(), left);
    }
    if (!this.scene?.skippable) return;
    for (const scene of this.#queue) {
      if (scene.skippable && !scene.finale === !this.scene.finale)
        Object.assign(scene, { hold: 0, sound: undefined });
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
      this.#shownAt = performance.now();
      if (scene.sound) playSound(scene.sound);
      if (scene.say) announce(scene.say);
      if (scene.hold) {
        this.#timer = setTimeout(() => this.#advance(), scene.hold);
        this.#await(scene);
        break;
      }
    }
    this.onChange();
  }

  /** Go on with the scenes that one waits for, if they come while it shows. @param {Scene} waiting */
  async #await(waiting) {
    const scenes = await waiting.awaited;
    if (!scenes || this.scene !== waiting || !this.#timer) return;
    this.#queue.unshift(...scenes.map((scene) => ({ ...scene, view: waiting.view })));
    this.#advance();
  }
}

/** @param {Script} script */
export function usePlayback(script) {
  const [, setChanges] = useState(0);
  const playback = useMemo(() => new Playback(script, () => setChanges((n) => n + 1)), []);
  useEffect(() => () => playback.stop(), []);
  return playback;
}
