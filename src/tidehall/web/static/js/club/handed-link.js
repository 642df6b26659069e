import { Copyable } from "../components/copyable.js";
import { Icon } from "../components/icons.js";
import { API } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/**
 * A link to scan, copy or send on.
 * @param {{url: string, picture: string, children: Children}} props `picture` is an API path.
 */
export const HandedLink = ({ url, picture, children }) => html`
  <div class="handed-link">
    <img src=${API + picture} alt=${t("The link as a QR code")} />
    <p class="hint">${children}</p>
    <${Copyable} label=${t("The link")} text=${url} />
    ${
      "share" in navigator &&
      html`
        <button
          type="button"
          class="button"
          onClick=${() => navigator.share({ url }).catch(() => {})}
        >
          <${Icon} name="upload" />
          ${t("Send…")}
        </button>
      `
    }
  </div>
`;
