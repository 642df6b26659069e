// The form fields that choose a board, and its preview.

import { Choice, Stepper } from "../components/fields.js";
import { t } from "../lib/i18n.js";
import { html, range } from "../lib/ui.js";
import { bordersName, directionName } from "./names.js";
import { FlutPicture } from "./pictures.js";

/** @typedef {{width: number, height: number, direction: string, borders: boolean}} Options */

/** @param {{options: Options}} props */
export function EmptyBoard({ options: { width, height, borders } }) {
  const rows = (/** @type {string} */ cell) => range(height).map(() => cell.repeat(width));
  return html`
    <div class="setup-picture" aria-hidden="true">
      <${FlutPicture} buckets=${{ levels: rows("0"), owners: rows(".") }} borders=${borders} />
    </div>
  `;
}

/** @param {{options: Options, change: (changes: Partial<Options>) => void, children?: Children}} props */
export function BoardFields({ options, change, children }) {
  /** @param {keyof Options} key */
  const fieldProps = (key) => ({
    value: options[key],
    onChange: (/** @type {unknown} */ value) => change({ [key]: value }),
  });
  const directions = ["normal", "diagonal"].map((direction) => ({
    value: direction,
    label: directionName({ direction }),
    icon: direction,
  }));
  const edges = [true, false].map((borders) => ({
    value: borders,
    label: bordersName({ borders }),
    icon: borders ? "borders" : "wrap",
  }));
  return html`
    <div class="field-row">
      <${Stepper} label=${t("Width")} least=${3} most=${11} ...${fieldProps("width")} />
      <${Stepper} label=${t("Height")} least=${3} most=${11} ...${fieldProps("height")} />
      ${children}
    </div>
    <${Choice}
      legend=${t("Direction")}
      options=${directions}
      ...${fieldProps("direction")}
      hint=${
        options.direction === "normal"
          ? t("A full bucket floods up, down, left and right.")
          : t("A full bucket floods along the four diagonals.")
      }
    />
    <${Choice}
      legend=${t("Edges")}
      options=${edges}
      ...${fieldProps("borders")}
      hint=${
        options.borders
          ? t("What floods over the edge is lost.")
          : t("What floods over the edge comes in on the opposite side.")
      }
    />
  `;
}
