// What there is to do beside the day's puzzles: practice, the lessons and the ladder.

import { Icon } from "../components/icons.js";
import { GAME_NAMES } from "../game/heading.js";
import { strategyLessons } from "../learn/strategy-list.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { PUZZLES } from "./day.js";

/** @param {{practice: boolean}} props Whether the house can run practice. */
export const GetBetter = ({ practice }) => html`
  <section class="card" aria-labelledby="get-better">
    <h2 id="get-better">${t("Get better at Flut!")}</h2>
    <ul class="get-better">
      ${
        practice &&
        html`
          <${Way} href="/practice" icon="again" title=${t("Practise Flut! puzzles")}>
            ${t("As many as you like, and the wins that you missed.")}
          <//>
        `
      }
      ${strategyLessons().map(
        ({ path, title, summary, done }) => html`
          <${Way}
            href=${path}
            icon=${done ? "check" : "bulb"}
            iconLabel=${done ? t("Lesson done") : undefined}
            title=${title}
          >
            ${summary}
          <//>
        `,
      )}
      <${Way} href="/ladder/flut" icon="bot" title=${t("Computer opponents")}>
        ${t("Five opponents to beat.")}
      <//>
    </ul>
    <p class="get-started hint">
      ${t("New to the games?")}
      ${PUZZLES.map(
        (game) => html`
          <a href="/learn/${game}">${t("Learn {game}", { game: GAME_NAMES[game] })}</a>
        `,
      )}
    </p>
  </section>
`;

/**
 * @param {{href: string, icon: import("../components/icons.js").IconName, iconLabel?: string,
 *   title: string, children: Children}} props
 */
const Way = ({ href, icon, iconLabel, title, children }) => html`
  <li>
    <a href=${href}>
      <${Icon} name=${icon} label=${iconLabel} />
      <span>
        <strong>${title}</strong>
        <span class="hint">${children}</span>
      </span>
      <${Icon} name="forward" />
    </a>
  </li>
`;
