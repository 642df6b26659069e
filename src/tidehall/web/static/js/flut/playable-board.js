// The board in a game: pointing at buckets, previewing floods and filling.

import { focusBoard } from "../components/grid.js";
import { useEscapeToSkip } from "../game/finale.js";
import { actingSeat } from "../game/players.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";
import { Board } from "./board.js";
import { Confirmation } from "./confirmation.js";
import { Finale } from "./finale.js";
import { contents } from "./position.js";
import { bucketInWords, floodInWords, refusalInWords } from "./words.js";

const FINGER_PX = 34;

/**
 * With `twoTaps` no single touch makes a move. `entry` is the bucket that Tab first leads to.
 * @param {StageProps<FlutScene> & {hinted?: string, twoTaps?: boolean, entry?: string}} props
 */
export function PlayableBoard({ scene, busy, skip, move, marks, hinted, twoTaps, entry }) {
  const { view } = scene;
  const [pointed, setPointed] = useState("");
  const [note, setNote] = useState("");
  // A finger cannot hover and can miss a small bucket, so a first tap may only preview.
  const touching = useRef(false);
  const [tapped, setTapped] = useState("");
  const lastFilled = useRef("");
  // In a daily game, the bucket that awaits confirmation. Someone else may take it meanwhile.
  const [toConfirm, setToConfirm] = useState("");
  const canFill = (/** @type {string} */ name) => Boolean(move) && view.legal.includes(name);

  useEffect(() => {
    setNote("");
    setTapped("");
  }, [view.seq]);

  useEscapeToSkip(skip);

  /** @param {string} name */
  function point(name) {
    setPointed(name);
    setNote("");
    lastFilled.current = "";
  }

  /** @param {string} name @param {MouseEvent} event */
  function choose(name, event) {
    const byTouch = touching.current && event.detail > 0;
    if (busy || scene.finale) return skip();
    point(name);
    setTapped("");
    setToConfirm("");
    if (!canFill(name)) return setNote(move ? refusalInWords(view, name) : "");
    if (view.pace === "daily") return setToConfirm(name);
    const small = /** @type {HTMLElement} */ (event.currentTarget).offsetWidth < FINGER_PX;
    if (byTouch && name !== tapped && (view.floods[name] || small || twoTaps)) {
      setTapped(name);
      return setNote(t("Tap {bucket} again to fill it.", { bucket: name }));
    }
    lastFilled.current = name;
    if (byTouch) setPointed("");
    move?.({ action: "fill", bucket: name });
  }

  /** @param {string} name */
  const button = (name) => ({
    "aria-label": [bucketInWords(view, name), changeInWords(view, name), markInWords(marks?.[name])]
      .filter(Boolean)
      .join(" "),
    "aria-disabled": busy || !canFill(name),
    "data-bucket": name,
    "data-repeats": name === tapped,
    onPointerDown: (/** @type {PointerEvent} */ event) => {
      touching.current = event.pointerType === "touch";
    },
    onPointerEnter: (/** @type {PointerEvent} */ event) =>
      event.pointerType === "touch" || point(name),
    onPointerLeave: (/** @type {PointerEvent} */ event) =>
      event.pointerType === "touch" || point(""),
    onFocus: () => name === pointed || point(name),
    onBlur: () => setPointed((now) => (now === name ? "" : now)),
    onClick: (/** @type {MouseEvent} */ event) => choose(name, event),
  });

  // The bucket just filled is still under the pointer. Previewing its flood would hide this move.
  const unconfirmed = canFill(toConfirm) ? toConfirm : "";
  const shown = unconfirmed || pointed;
  const showing = shown && !busy && (shown !== lastFilled.current || canFill(shown));
  /** @param {boolean} confirmed */
  const answer = (confirmed) => {
    setToConfirm("");
    focusBoard();
    if (!confirmed) return;
    lastFilled.current = unconfirmed;
    move?.({ action: "fill", bucket: unconfirmed });
  };
  const played = scene.playing ?? view.recent.at(-1);
  const waves = scene.playing ? (scene.waves ?? []) : view.waves;
  return html`
    <div class="playground">
      <${Board}
        label=${t("Buckets")}
        buckets=${scene.buckets ?? view}
        borders=${view.borders}
        button=${button}
        entry=${entry}
        marks=${busy || scene.finale ? undefined : marks}
        preview=${showing ? previewOf(view, shown, canFill(shown)) : undefined}
        last=${played && { ...played, spills: waves.flat() }}
        changes=${view}
        running=${scene.waves?.at(-1)}
        pouring=${scene.playing && !scene.waves && scene.finale !== "rewinding"}
        cheered=${scene.finale === "cheering" ? view.winners : undefined}
      >
        ${
          scene.finale &&
          html`
            <${Finale} scene=${scene} />
          `
        }
      <//>
      ${
        unconfirmed &&
        html`
          <${Confirmation}
            view=${view}
            bucket=${unconfirmed}
            onConfirm=${() => answer(true)}
            onCancel=${() => answer(false)}
          />
        `
      }
      <div class="caption" hidden=${Boolean(unconfirmed)}>
        ${
          scene.skippable &&
          html`
            <span>
              ${scene.waves && !scene.finale && t("Wave {number}", { number: scene.waves.length })}
            </span>
            <button class="button small" onClick=${skip}>${t("Skip")}</button>
          `
        }
        ${
          !scene.skippable &&
          showing &&
          html`
            <span>${floodInWords(view, pointed)}</span>
          `
        }
        <strong role="status">${note}</strong>
        <strong>
          ${!note && hinted && t("The coach would fill {bucket}.", { bucket: hinted })}
        </strong>
      </div>
    </div>
  `;
}

/** @param {FlutView} view @param {string} bucket */
function changeInWords(view, bucket) {
  if (view.newly_filled.includes(bucket)) return t("Newly filled.");
  return view.newly_flooded.includes(bucket) ? t("Newly flooded.") : "";
}

/** @param {"advised" | "mistaken"} [mark] */
const markInWords = (mark) =>
  mark ? { advised: t("Marked as a good move."), mistaken: t("Marked as a mistake.") }[mark] : "";

/** @param {FlutView} view @param {string} bucket @param {boolean} canFill */
function previewOf(view, bucket, canFill) {
  const { level, owner } = contents(view, bucket);
  if (view.floods[bucket]) return { owner, levels: view.floods[bucket] };
  return canFill ? { owner: actingSeat(view), levels: { [bucket]: level + 1 } } : undefined;
}
