// Playing out moves that are in no game, such as a solution, by themselves or step by step.

import { Icon, IconButton } from "../components/icons.js";
import { announce } from "../lib/announce.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { useArrowKeys } from "./arrow-keys.js";
import { Emblem } from "./emblem.js";

const PAUSE_MS = 700;

/** @typedef {{moves: string[], views: FlutView[]}} Line The views are one more than the moves. */
/** @typedef {{line?: Line, at: number, running: boolean}} Place `at` counts the moves shown. */
/** @typedef {ReturnType<typeof useLine>} LinePlayer */

/** @param {ReturnType<typeof import("./playback.js").usePlayback>} playback */
export function useLine(playback) {
  const [place, setPlace] = useState(/** @type {Place} */ ({ at: 0, running: false }));
  const { line, at } = place;
  const last = line?.moves.length ?? 0;
  const running = place.running && at < last;

  /** One step forward is animated. @param {number} to @param {boolean} [goOn] */
  function go(to, goOn = false) {
    if (!line || to < 0 || to > last) return;
    setPlace({ line, at: to, running: goOn });
    if (to === at + 1) return playback.suppose(line.views[at], line.views[to]);
    playback.jump(line.views[to]);
    announce(t("Move {number} of {last}", { number: to, last }));
  }

  useEffect(() => {
    if (!running || playback.busy) return;
    const timer = setTimeout(() => go(at + 1, true), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [place, playback.busy]);

  return {
    line,
    at,
    running,
    /** Whether the last move has been shown to its end. */
    ended: Boolean(line) && at === last && !playback.busy,
    go,
    /** @param {Line} next @param {{from?: number, running?: boolean}} [how] */
    start(next, { from = 0, running = true } = {}) {
      playback.jump(next.views[from]);
      setPlace({ line: next, at: from, running });
    },
    toggle: () => (at === last ? go(0, true) : setPlace({ line, at, running: !running })),
    /** The caller puts its own view back on the board. */
    close() {
      playback.stop();
      setPlace({ at: 0, running: false });
    },
  };
}

/**
 * The controls of a line. With `onClose` it has a way back, which Escape also takes.
 * @param {{player: LinePlayer, title: string, onClose?: () => void, closeLabel?: string}} props
 */
export function LineBar({ player, title, onClose, closeLabel = t("Close") }) {
  const { line, at, running, go } = player;
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useArrowKeys((step) => go(at + step));
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = ({ key }) =>
      key === "Escape" && !document.querySelector("dialog[open]") && onClose?.();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [onClose]);
  // `scrollIntoView` would move the page as well.
  useLayoutEffect(() => {
    const moves = list.current;
    const shown = /** @type {HTMLElement | undefined} */ (moves?.children[Math.max(0, at - 1)]);
    if (moves && shown)
      moves.scrollLeft = shown.offsetLeft - (moves.clientWidth - shown.offsetWidth) / 2;
  }, [line, at]);
  if (!line) return null;

  /** @param {number} to */
  const stepProps = (to) => ({
    "aria-disabled": to < 0 || to > line.moves.length,
    "data-repeats": true,
    onClick: () => go(to),
  });
  return html`
    <div class="line-bar card" role="group" aria-label=${title}>
      <strong>${title}</strong>
      ${
        onClose &&
        html`
          <button class="button small" onClick=${onClose}>
            <${Icon} name="undo" />
            ${closeLabel}
          </button>
        `
      }
      <div class="line-steps">
        <${IconButton} icon="back" label=${t("Previous move")} ...${stepProps(at - 1)} />
        <${IconButton}
          icon=${running ? "pause" : "play"}
          label=${running ? t("Pause") : t("Play through")}
          onClick=${player.toggle}
        />
        <${IconButton} icon="forward" label=${t("Next move")} ...${stepProps(at + 1)} />
        <ol ref=${list}>
          ${line.moves.map(
            (bucket, index) => html`
              <li>
                <button aria-current=${index + 1 === at && "step"} onClick=${() => go(index + 1)}>
                  <${Emblem} seat=${line.views[index + 1].recent.at(-1)?.seat} />
                  ${bucket}
                </button>
              </li>
            `,
          )}
        </ol>
      </div>
    </div>
  `;
}
