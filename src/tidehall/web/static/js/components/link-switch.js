import { html } from "../lib/ui.js";

/**
 * Links that look like one switch.
 * @param {{label: string, base: string, current: string, options: string[][]}} props
 */
export const LinkSwitch = ({ label, base, current, options }) => html`
  <nav class="choice" aria-label=${label}>
    ${options.map(
      ([key, name]) => html`
        <a href="${base}/${key}" aria-current=${key === current ? "page" : undefined}>${name}</a>
      `,
    )}
  </nav>
`;
