import { html } from "../lib/ui.js";

/** Names in a row with commas, which takes less room than their tags. @param {{names: string[]}} props */
export const Names = ({ names }) => html`
  <p class="tv-names">
    ${names.map(
      (name) => html`
        <span><bdi>${name}</bdi></span>
      `,
    )}
  </p>
`;
