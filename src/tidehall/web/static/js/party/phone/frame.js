// What every screen of a phone has round it: the bar at the top, and the host's controls.

import { DialogButton } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { useReconnectionAnnounced } from "../../lib/announce.js";
import { house } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { Settings } from "../../shell/settings.js";

/**
 * @param {{title?: Children, tools?: Children, connected?: boolean, controls?: Children,
 *   children: Children}} props
 */
export function Frame({ title = house.name, tools, connected = true, controls, children }) {
  useReconnectionAnnounced(connected);
  return html`
    <div class="phone">
      <div class="phone-bar">
        <p class="phone-title">${title}</p>
        <p class="phone-offline" role="status">
          ${!connected && t("No connection. Trying again…")}
        </p>
        ${
          tools ??
          html`
            <${SettingsButton} class="phone-tool" />
          `
        }
      </div>
      ${children}
      ${
        controls &&
        html`
          <div class="phone-controls">${controls}</div>
        `
      }
    </div>
  `;
}

/** @param {{class: string}} props */
export function SettingsButton(props) {
  const dialog = (/** @type {() => void} */ close) => html`
    <${Settings} onClose=${close} />
  `;
  return html`
    <${DialogButton} dialog=${dialog} ...${props}>
      <${Icon} name="settings" />
      ${t("Settings")}
    <//>
  `;
}

/**
 * The top of a screen without a board.
 * @param {{icon: import("../../components/icons.js").IconName, title: string, children?: Children}} props
 */
export const Headline = ({ icon, title, children }) => html`
  <div class="phone-headline">
    <${Icon} name=${icon} />
    <h1>${title}</h1>
    ${children}
  </div>
`;
