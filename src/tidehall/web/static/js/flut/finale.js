// What lies over the board at a game's end: the titles of the replay, and then the winner.

import { Icon } from "../components/icons.js";
import { WinnersConfetti } from "../game/finale.js";
import { headline, nameOf } from "../game/players.js";
import { t, tn } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { Bucket } from "./bucket.js";
import { floodedByInWords, gains } from "./words.js";

/** @type {Record<string, (props: any) => Children>} */
const PARTS = { rewinding: Title, flooding: Caption, cheering: Winners };

/** Screen readers have heard of the flood and of the winner. @param {{scene: FlutScene}} props */
export function Finale({ scene: { view, finale, flood } }) {
  const Part = finale && PARTS[finale];
  return html`
    <div
      class="flut-finale ${finale}"
      data-seat=${flood?.seat ?? view.winners[0]}
      aria-hidden="true"
    >
      ${
        Part &&
        html`
          <${Part} view=${view} flood=${flood} />
        `
      }
    </div>
  `;
}

/** @param {{view: FlutView, flood: Flood}} props */
function Title({ view, flood }) {
  return html`
    <div class="ribbon">
      <${Icon} name="again" />
      <strong>${t("The biggest flood")}</strong>
      <span>${floodedByInWords(view, flood)}</span>
    </div>
  `;
}

/** It keeps to the edge that is farther from where the flood starts. @param {{view: FlutView, flood: Flood}} props */
function Caption({ view, flood }) {
  const row = Number(flood.bucket?.slice(1));
  return html`
    <div class=${classes("replay-tag", row <= view.height / 2 && "below")}>
      <p>
        <${Icon} name="again" />
        ${t("The biggest flood")}
      </p>
      <p>
        <bdi>${nameOf(view, flood.seat)}</bdi>
        <strong>${gains(flood)}</strong>
      </p>
    </div>
  `;
}

/** The winner's water rises over the board, and carries their bucket up. @param {{view: FlutView}} props */
function Winners({ view }) {
  const words = headline(view);
  const full = view.standings[view.winners[0]].thirds[2];
  return html`
    <div class="winning-tide" />
    <div class="flut-winners" style=${{ "--characters": words.length }}>
      <div class="crowned">
        ${view.winners.map(
          (seat) => html`
            <div data-seat=${seat}>
              <${Icon} name="crown" />
              <${Bucket} level=${3} owner=${seat} />
            </div>
          `,
        )}
      </div>
      <div class="ribbon"><strong>${words}</strong></div>
      <p hidden=${!full}>${tn("{n} full bucket", "{n} full buckets", full)}</p>
    </div>
    <${WinnersConfetti} view=${view} />
  `;
}
