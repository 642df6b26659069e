// A chart of the day's CONFLUX scores, with the visitor's own marked.

import { number, t, tn } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";

/** @param {{bands: Api["ScoreBand"][], own: number | null}} props */
export function Spread({ bands, own }) {
  const tallest = Math.max(1, ...bands.map(({ count }) => count));
  return html`
    <figure class="today-spread">
      <ol>
        ${bands.map(
          (band) => html`
            <${Bar} band=${band} tallest=${tallest} own=${own} />
          `,
        )}
      </ol>
      <figcaption class="hint">${t("Scores in the house. Lower is better.")}</figcaption>
    </figure>
  `;
}

/** @param {{band: Api["ScoreBand"], tallest: number, own: number | null}} props */
function Bar({ band: { least, most, count }, tallest, own }) {
  const yours = own !== null && own >= least && own <= most;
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
