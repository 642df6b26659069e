import { number } from "../lib/i18n.js";
import { html, range } from "../lib/ui.js";
import { leadInWords } from "./words.js";

/** All the board's buckets as a bar, with a mark where the leader has won. */
export function Race(/** @type {{view: FlutView}} */ { view }) {
  const size = view.width * view.height;
  const full = view.standings.map((standing) => standing.thirds[2]);
  const [first, ...others] = range(full.length).sort(
    (a, b) => Number(b === view.lead?.seat) - Number(a === view.lead?.seat) || full[b] - full[a],
  );
  /** @param {number} count */
  const share = (count) => `${(100 * count) / size}%`;
  /** @param {number} seat */
  const segment = (seat) => html`
    <i data-seat=${seat} style=${{ width: share(full[seat]) }} />
  `;
  return html`
    <div class="race">
      <div class="race-bar" aria-hidden="true">
        ${segment(first)}
        <span />
        ${others.reverse().map(segment)}
        ${
          view.lead?.needs &&
          html`
            <b style=${{ left: share(full[first] + view.lead.needs) }} />
          `
        }
      </div>
      <p>${leadInWords(view)}</p>
    </div>
  `;
}
