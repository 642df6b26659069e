// The strategy lessons in order, and which of them this browser has done.

import { Icon } from "../components/icons.js";
import { t } from "../lib/i18n.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { classes, html } from "../lib/ui.js";

/** @typedef {"take" | "ahead" | "apart"} Topic */

/** @param {Topic} topic @param {string} title @param {string} summary */
const entry = (topic, title, summary) => ({
  topic,
  title,
  summary,
  path: `/learn/flut/${topic}`,
  done: preferences.get().lessonsDone.includes(topic),
});

export const strategyLessons = () => [
  entry("take", t("Flood to take"), t("Choose the flood that takes buckets.")),
  entry("ahead", t("Get there first"), t("Where two buckets touch, be first to two thirds.")),
  entry("apart", t("Keep your distance"), t("Start new buckets away from your opponent’s.")),
];

/** @param {Topic} topic */
export function markDone(topic) {
  setPreferences({ lessonsDone: [...new Set([...preferences.get().lessonsDone, topic])] });
}

/** @param {{current?: Topic}} props */
export function StrategyList({ current }) {
  preferences.use();
  return html`
    <nav class="strategy-list" aria-labelledby="strategy-list">
      <h2 id="strategy-list">${t("How to win")}</h2>
      ${
        !current &&
        html`
          <p class="hint">${t("Three lessons of two minutes each, on the real board.")}</p>
        `
      }
      <ol>
        ${strategyLessons().map(
          ({ topic, title, summary, path, done }, index) => html`
            <li>
              <a class="card" href=${path} aria-current=${topic === current && "page"}>
                <span class=${classes("strategy-number", done && "done")}>
                  ${
                    done
                      ? html`
                          <${Icon} name="check" label=${t("Lesson done")} />
                        `
                      : index + 1
                  }
                </span>
                <strong>${title}</strong>
                ${
                  !current &&
                  html`
                    <span class="hint">${summary}</span>
                  `
                }
              </a>
            </li>
          `,
        )}
      </ol>
    </nav>
  `;
}
