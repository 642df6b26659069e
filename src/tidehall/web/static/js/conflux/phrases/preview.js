// How the server reads a pack: the phrases it accepts, and why it leaves out the rest.

import { Empty } from "../../components/states.js";
import { t, tn } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

/** @param {{found?: Api["Preview"], error?: Error}} props */
export function Preview({ found, error }) {
  const { phrases = [], problems = [] } = found ?? {};
  const kept = tn("{n} phrase is ready.", "{n} phrases are ready.", phrases.length);
  const left = problems.length ? tn("{n} is left out.", "{n} are left out.", problems.length) : "";
  return html`
    <section class="card">
      <h2>${t("Preview")}</h2>
      <div role="status">
        ${
          error &&
          html`
            <p class="problem">${error.message}</p>
          `
        }
        ${
          found &&
          html`
            <p><strong>${`${kept} ${left}`}</strong></p>
          `
        }
      </div>
      ${
        !found &&
        !error &&
        html`
          <${Empty}>${t("Your phrases show here as the game will read them.")}<//>
        `
      }
      ${
        problems.length > 0 &&
        html`
          <ul class="pack-rows notice" tabindex="0" aria-label=${t("Left out")}>
            ${problems.map(
              ({ place, phrase, message }) => html`
                <li>
                  <bdi>${phrase}</bdi>
                  <small>${`${place}: ${message}`}</small>
                </li>
              `,
            )}
          </ul>
        `
      }
      ${
        phrases.length > 0 &&
        html`
          <ul class="pack-rows" tabindex="0" aria-label=${t("Phrases")}>
            ${phrases.map(
              ({ phrase, category }) => html`
                <li>
                  <bdi>${phrase}</bdi>
                  ${
                    category &&
                    html`
                      <bdi class="tag">${category}</bdi>
                    `
                  }
                </li>
              `,
            )}
          </ul>
        `
      }
    </section>
  `;
}
