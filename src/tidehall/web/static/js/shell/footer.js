import { house } from "../lib/house.js";
import { language, languageName, t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { useGameOfPage } from "./game-of-page.js";
import { switchLanguage } from "./language.js";

/** @param {{address: string, stranger: boolean}} props */
export function Footer({ address, stranger }) {
  const game = useGameOfPage(address);
  const leftOutOfTheMenu = house.public
    ? [
        [`/rules/${game}`, t("Rules")],
        ["/puzzles", t("Phrase packs")],
      ]
    : [];
  const links = stranger ? [] : [...leftOutOfTheMenu, ["/about", t("About")]];
  return html`
    <footer class="footer">
      ${links.map(
        ([to, label]) => html`
          <a href=${to}>${label}</a>
        `,
      )}
      ${house.languages
        .filter((each) => each !== language())
        .map(
          (each) => html`
            <button class="link" lang=${each} onClick=${() => switchLanguage(each)}>
              ${languageName(each, each)}
            </button>
          `,
        )}
    </footer>
  `;
}
