import { house } from "../lib/house.js";
import { language, languageName, t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { switchLanguage } from "./language.js";

/** @param {{stranger: boolean}} props */
export const Footer = ({ stranger }) => html`
  <footer class="footer">
    <a href="/about" hidden=${stranger}>${t("Two games of the shareware and BBS years")}</a>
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
