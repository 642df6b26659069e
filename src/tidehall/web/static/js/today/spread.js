// A chart of the day's CONFLUX scores, with the visitor's own marked.

import { number, t, tn } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";

/**
 * The visitor's `own` score is added to its band, unless the house has `counted` it.
 * @param {{bands: Api["ScoreBand"][], own: number | null, counted: boolean}} props
 */
export function Spread({ bands, own, counted }) {
  const bars = bands.map(({ least, most, count }) => {
    const yours = own !== null && own >= least && own <= most;
    return { least, most, yours, count: count + (yours && !counted ? 1 : 0) };
  });
  const tallest = Math.max(1, ...bars.map(({ count }) => count));
  return html`
    <figure class="today-spread">
      <ol>
        ${bars.map(
          (bar) => html`
            <${Bar} ...${bar} tallest=${tallest} />
          `,
        )}
      </ol>
      <figcaption class="hint">${t("Everyone’s scores. Lower is better.")}</figcaption>
    </figure>
  `;
}

/** @param {Api["ScoreBand"] & {yours: boolean, tallest: number}} props */
function Bar({ least, most, count, yours, tallest }) {
  const scores = least === most ? `${least}` : `${least}–${most}`;
  return html`
    <li class=${classes(yours && "yours")} style=${{ "--share": count / tallest }}>
      <span class="visually-hidden">
        ${tn("Score {scores}: {n} player", "Score {scores}: {n} players", count, { scores })}
      </span>
      <b hidden=${!yours}>${t("You")}</b>
      <span aria-hidden="true">${count > 0 && number(count)}</span>
      <i />
      <small aria-hidden="true">${scores}</small>
    </li>
  `;
}
