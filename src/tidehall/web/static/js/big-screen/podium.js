// The first three places on their steps, and the ceremony that reveals them from the third up.

import { Icon } from "../components/icons.js";
import { Confetti } from "../game/confetti.js";
import { useAnnounced } from "../lib/announce.js";
import { number, t } from "../lib/i18n.js";
import { playSound } from "../lib/sounds.js";
import { classes, html, prefersReducedMotion, useEffect, useState } from "../lib/ui.js";
import { Fit } from "./fit.js";
import { Names } from "./names.js";

const PLACES = [1, 2, 3];
/** With more teams on one step, their members would be too small to read. */
const MOST_TEAMS_LISTED = 3;
const STEP_MS = 1500;
const SUSPENSE_MS = 2400;

/** @typedef {{name: string, place: number, score: string, members?: string[]}} Placed */

/**
 * @typedef {object} PodiumProps
 * @property {string} headline Who has won. It shows once they are on their step.
 * @property {Placed[]} placed Those who are level share a place, and so a step.
 * @property {boolean} ceremony Whether the end has only just come.
 * @property {Children} [children] Further tables, which come after the ceremony.
 */

/** @param {PodiumProps} props */
export function Podium({ headline, placed, ceremony, children }) {
  const places = PLACES.filter((place) => placed.some((each) => each.place === place));
  const hidden = useCeremony(ceremony, places.length);
  useAnnounced(hidden ? "" : headline);
  return html`
    <div class=${classes("tv-podium", !hidden && "revealed", ceremony && "ceremony")}>
      <${Fit} class="tv-podium-headline">
        <h2 key=${!hidden} class="tv-pop">${hidden ? t("And the winner is…") : headline}</h2>
      <//>
      <ol class="tv-steps">
        ${PLACES.map(
          (place) => html`
            <${Step}
              place=${place}
              placed=${placed.filter((each) => each.place === place)}
              shown=${places.indexOf(place) >= hidden}
            />
          `,
        )}
      </ol>
      <div class="tv-podium-tables">${children}</div>
      ${
        ceremony &&
        !hidden &&
        html`
          <${Confetti} />
        `
      }
    </div>
  `;
}

/** @param {{place: number, placed: Placed[], shown: boolean}} props */
const Step = ({ place, placed, shown }) => html`
  <li
    class=${classes("tv-step", shown && "shown", !placed.length && "vacant")}
    aria-hidden=${!shown}
    data-place=${place}
    value=${place}
    style=${{ "--sharing": placed.length }}
  >
    <${Fit} class="tv-step-names">
      ${
        place === 1 &&
        html`
          <${Icon} name="crown" />
        `
      }
      <p>
        ${placed.map(
          ({ name }) => html`
            <bdi>${name}</bdi>
          `,
        )}
      </p>
    <//>
    <div class="tv-step-block">
      <b>${placed.length > 0 && number(place)}</b>
      <span>${placed[0]?.score}</span>
      ${
        placed[0]?.members &&
        placed.length <= MOST_TEAMS_LISTED &&
        html`
          <${Fit} class="tv-step-members">
            ${placed.map(
              ({ members }) => html`
                <${Names} names=${members} />
              `,
            )}
          <//>
        `
      }
    </div>
  </li>
`;

/** How many steps are still empty. @param {boolean} ceremony @param {number} steps */
function useCeremony(ceremony, steps) {
  const [hidden, setHidden] = useState(ceremony && !prefersReducedMotion() ? steps : 0);
  useEffect(() => {
    if (!ceremony) return;
    if (!hidden) return playSound("fanfare");
    const last = hidden === 1;
    if (hidden < steps) playSound("match");
    const drumRoll = last ? setTimeout(() => playSound("gather"), SUSPENSE_MS - STEP_MS) : 0;
    const timer = setTimeout(() => setHidden(hidden - 1), last ? SUSPENSE_MS : STEP_MS);
    return () => [drumRoll, timer].forEach(clearTimeout);
  }, [hidden]);
  return hidden;
}
