// A rating's course from game to game.

import { inputValue } from "../components/fields.js";
import { ratingInDigits } from "../game/rating.js";
import { date, joinWithDots, t } from "../lib/i18n.js";
import { html, range, useState } from "../lib/ui.js";

/** @typedef {{at: string, rating: number}} Point */

/** The distances between two lines of the scale, of which the least that fits is taken. */
const STEPS = [10, 25, 50, 100, 250, 500, 1000];
const MOST_STEPS = 4;

/** Round ratings from the top down, with all of the given ones between them. @param {number[]} ratings */
function scaleFor(ratings) {
  /** @param {number} step */
  const lines = (step) => {
    const top = Math.floor(Math.max(...ratings) / step) + 1;
    const bottom = Math.ceil(Math.min(...ratings) / step) - 1;
    return range(top - bottom + 1).map((index) => (top - index) * step);
  };
  return lines(STEPS.find((step) => lines(step).length <= MOST_STEPS + 1) ?? Math.max(...STEPS));
}

/**
 * Games are evenly spaced, since a club plays many on one evening and then none for a week.
 * @param {{points: Point[], label: string}} props At least two points, oldest first.
 */
export function Curve({ points, label }) {
  const [chosen, setChosen] = useState(/** @type {number | null} */ (null));
  const last = points.length - 1;
  const at = Math.min(chosen ?? last, last);
  const ratings = points.map(({ rating }) => rating);
  const scale = scaleFor(ratings);
  const [top, bottom] = [scale[0], scale[scale.length - 1]];
  /** Both are percentages of the picture. */
  const across = (/** @type {number} */ index) => (100 * index) / last;
  const down = (/** @type {number} */ rating) => (100 * (top - rating)) / (top - bottom);
  const line = ratings
    .map((rating, index) => `${across(index).toFixed(2)} ${down(rating).toFixed(2)}`)
    .join("L");
  const reading = joinWithDots(ratingInDigits(ratings[at]), date(points[at].at));
  const summary = t("From {first} to {last}. Lowest {lowest}, highest {highest}.", {
    first: ratingInDigits(ratings[0]),
    last: ratingInDigits(ratings[last]),
    lowest: ratingInDigits(Math.min(...ratings)),
    highest: ratingInDigits(Math.max(...ratings)),
  });
  /** @param {PointerEvent} event */
  const point = (event) => {
    const { left, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    setChosen(Math.max(0, Math.round(((event.clientX - left) / width) * last)));
  };
  // A finger leaves as soon as it is lifted, and what it has chosen should stay to be read.
  const leave = (/** @type {PointerEvent} */ event) =>
    event.pointerType === "mouse" && setChosen(null);
  const [since, until] = [date(points[0].at), date(points[last].at)];
  return html`
    <div class="curve">
      <div
        class="curve-plot"
        role="img"
        aria-label=${summary}
        onPointerDown=${point}
        onPointerMove=${point}
        onPointerLeave=${leave}
      >
        ${scale.map(
          (rating) => html`
            <span class="curve-level" style=${{ top: `${down(rating)}%` }}>
              <span>${ratingInDigits(rating)}</span>
            </span>
          `,
        )}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="curve-area" d="M${line}V100H0z" />
          <path class="curve-line" d="M${line}" />
        </svg>
        <i style=${{ left: `${across(at)}%`, top: `${down(ratings[at])}%` }} />
      </div>
      <p class="curve-dates" aria-hidden="true">
        ${
          chosen === null
            ? html`
                <span>${since !== until && since}</span>
                <span>${until}</span>
              `
            : html`
                <strong>${reading}</strong>
              `
        }
      </p>
      <input
        class="visually-hidden"
        type="range"
        max=${last}
        value=${at}
        aria-label=${label}
        aria-valuetext=${reading}
        onInput=${(/** @type {Event} */ event) => setChosen(Number(inputValue(event)))}
        onBlur=${() => setChosen(null)}
      />
    </div>
  `;
}
