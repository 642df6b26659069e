import { html } from "../lib/ui.js";
import { Icon } from "./icons.js";

/** @param {{children: Children}} props */
export const Warning = ({ children }) => html`
  <p class="warning">
    <${Icon} name="warning" />
    ${children}
  </p>
`;
