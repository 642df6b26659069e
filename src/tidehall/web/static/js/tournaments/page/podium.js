import { shownName } from "../../components/player-link.js";
import { t, tn } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { pointsWithUnit } from "../points.js";

const NAMES_ON_A_STEP = 3;

/** @param {{tournament: Tournament}} props */
export function Podium({ tournament: { standings, seats } }) {
  const steps = [1, 2, 3]
    .map((place) => standings.filter((each) => each.place === place && each.points > 0))
    .filter((step) => step.length);
  return html`
    <ol class="small-podium" aria-label=${t("Podium")}>
      ${steps.map(
        (step) => html`
          <li data-place=${step[0].place}>
            ${step.slice(0, NAMES_ON_A_STEP).map(
              ({ name }) => html`
                <bdi>${shownName(name)}</bdi>
              `,
            )}
            ${
              step.length > NAMES_ON_A_STEP &&
              html`
                <small>${tn("and {n} more", "and {n} more", step.length - NAMES_ON_A_STEP)}</small>
              `
            }
            <span class="block">
              <b>${step[0].place}</b>
              <small>${pointsWithUnit(step[0].points, seats)}</small>
            </span>
          </li>
        `,
      )}
    </ol>
  `;
}
