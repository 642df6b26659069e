import { html, range, useRef, useState } from "../lib/ui.js";

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** @param {number} value @param {number} length */
const clampIndex = (value, length) => Math.min(length - 1, Math.max(0, value));

/**
 * A board of buttons with one tab stop, in which the arrow keys move the focus.
 * Without a label it is a picture: nothing in it can be focused or is read out.
 * The tab stop is at `entry`, by default the middle, until the board has had the focus.
 * @param {{width: number, height: number, label?: string, entry?: number[],
 *   cell: (x: number, y: number) => {children: Children} & Record<string, unknown>}} props
 */
export function Grid({ width, height, label, entry, cell }) {
  const grid = useRef(/** @type {HTMLElement | null} */ (null));
  const [at, setAt] = useState(/** @type {number[] | null} */ (null));
  const [atX, atY] = at || entry || [width >> 1, height >> 1];

  if (!label) {
    return html`
      <div class="grid" aria-hidden="true">
        ${range(height).map(
          (y) => html`
            <div class="grid-row">
              ${range(width).map(
                (x) => html`
                  <div><span ...${cell(x, y)} /></div>
                `,
              )}
            </div>
          `,
        )}
      </div>
    `;
  }

  /** @param {KeyboardEvent} event */
  function moveFocus(event) {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = [...(grid.current?.querySelectorAll("button") ?? [])];
    const from = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const x = clampIndex((from % width) + step[0], width);
    const y = clampIndex(Math.floor(from / width) + step[1], height);
    buttons[y * width + x].focus();
  }

  return html`
    <div class="grid" role="grid" aria-label=${label} ref=${grid} onKeyDown=${moveFocus}>
      ${range(height).map(
        (y) => html`
          <div class="grid-row" role="row">
            ${range(width).map(
              (x) => html`
                <div role="gridcell" onFocusIn=${() => setAt([x, y])}>
                  <button
                    type="button"
                    tabindex=${x === atX && y === atY ? 0 : -1}
                    ...${cell(x, y)}
                  />
                </div>
              `,
            )}
          </div>
        `,
      )}
    </div>
  `;
}

/** Move the focus to the page's board. */
export function focusBoard() {
  /** @type {HTMLElement | null} */
  const stop = document.querySelector('[role=grid] [tabindex="0"]');
  stop?.focus({ preventScroll: true });
}
