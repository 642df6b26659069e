import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";

export default function About() {
  useTitle(t("About"));
  const licences = [
    ["Preact", "preact.LICENSE"],
    ["htm", "htm.LICENSE"],
    ["Bricolage Grotesque", "bricolage.LICENSE"],
  ];
  return html`
    <article class="prose">
      <h1>${t("About Tidehall")}</h1>
      <p class="lead">
        ${t("Tidehall is a home for two games that once travelled by floppy disk and modem. Their rules are here in full; the words, pictures and code are new.")}
      </p>
      <div class="credits">
        <section class="card">
          <h2>CONFLUX</h2>
          <p class="byline">${t("by Mark McClure")}</p>
          <p>
            ${t("A shareware game show for two at one computer, with 125 puzzles and a champion who stayed on for as long as they kept winning.")}
          </p>
        </section>
        <section class="card">
          <h2>Flut!</h2>
          <p class="byline">${t("by Qwert, from an idea by Kongoman")}</p>
          <p>
            ${t("A door game from 1995 for bulletin boards on the Amiga, where callers dialled in once a day to pour their third. Flut is German for flood.")}
          </p>
        </section>
      </div>
      <h2>${t("This house")}</h2>
      <p>
        ${t("Tidehall is free software under the MIT licence. It is a tribute, and the original authors had no part in it. It loads nothing from other sites and tracks nobody.")}
      </p>
      <p>${t("These parts come with licences of their own:")}</p>
      <ul>
        ${licences.map(
          ([name, file]) => html`
            <li><a href="/static/vendor/${file}" download="${file}.txt">${name}</a></li>
          `,
        )}
      </ul>
    </article>
  `;
}
