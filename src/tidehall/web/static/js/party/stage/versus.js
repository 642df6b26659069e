import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

/** Those who play against each other. @param {{names: string[]}} props */
export const Versus = ({ names }) => html`
  <p class="tv-versus">
    ${names.map(
      (name, order) => html`
        ${
          order === 1 &&
          names.length === 2 &&
          html`
            <small>${t("against")}</small>
          `
        }
        <bdi key=${name} class="tv-pop" style=${{ "--order": order }}>${name}</bdi>
      `,
    )}
  </p>
`;
