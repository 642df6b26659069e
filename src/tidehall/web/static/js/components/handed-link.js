import { API } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { Copyable } from "./copyable.js";

/**
 * A link to scan, copy or share. `picture` is an API path, and `invitation` is as for `Copyable`.
 * @param {{url: string, picture: string, invitation: string, children: Children}} props
 */
export const HandedLink = ({ url, picture, invitation, children }) => html`
  <div class="handed-link">
    <img src=${API + picture} alt=${t("The link as a QR code")} />
    <p class="hint">${children}</p>
    <${Copyable} label=${t("The link")} text=${url} invitation=${invitation} />
  </div>
`;
