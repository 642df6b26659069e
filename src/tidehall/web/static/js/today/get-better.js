// What there is to do beside the day's puzzles: practice, and the lessons.

import { Icon } from "../components/icons.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** @param {{practice: boolean}} props Whether the house can run practice. */
export const GetBetter = ({ practice }) => html`
  <section class="card" aria-labelledby="get-better">
    <h2 id="get-better">${t("Get better")}</h2>
    <ul class="get-better">
      ${
        practice &&
        html`
          <${Way} href="/practice" icon="again" title=${t("Practise Flut! problems")}>
            ${t("As many as you like, at your own grade.")}
          <//>
        `
      }
      <${Way} href="/learn/flut/strategy" icon="bulb" title=${t("Learn what wins in Flut!")}>
        ${t("Three short lessons in strategy.")}
      <//>
      <${Way} href="/learn/flut" icon="book" title=${t("Learn {game}", { game: "Flut!" })}>
        ${t("First time? Learn it in a minute")}
      <//>
      <${Way} href="/learn/conflux" icon="book" title=${t("Learn {game}", { game: "CONFLUX" })}>
        ${t("First time? Learn it in a minute")}
      <//>
    </ul>
  </section>
`;

/** @param {{href: string, icon: import("../components/icons.js").IconName, title: string, children: Children}} props */
const Way = ({ href, icon, title, children }) => html`
  <li>
    <a href=${href}>
      <${Icon} name=${icon} />
      <span>
        <strong>${title}</strong>
        <span class="hint">${children}</span>
      </span>
      <${Icon} name="forward" />
    </a>
  </li>
`;
