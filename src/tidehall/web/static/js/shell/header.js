// The header above every page.

import { WaitingReports } from "../account/waiting-reports.js";
import { Icon, IconButton } from "../components/icons.js";
import { SoundButton } from "../components/sound-button.js";
import { club, house, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { staticAddress } from "../lib/registry.js";
import { classes, html, useEffect, useState } from "../lib/ui.js";
import { AlertsBell } from "./alerts.js";
import { useGameOfPage } from "./game-of-page.js";
import { Settings } from "./settings.js";

const SHORT_NAME = 12;

/** @param {{address: string, stranger: boolean}} props A `stranger` has not been let in. */
export function Header({ address, stranger }) {
  const { name } = club.use();
  const [menu, setMenu] = useState(false);
  const [settings, setSettings] = useState(false);
  useEffect(() => setMenu(false), [address]);
  const game = useGameOfPage(address);
  const rules = [`/rules/${game}`, t("Rules")];
  const scores = [`/scores/${game}`, t("Scores")];
  // At most five. What a public house has no room for is on Home and in the footer.
  const others = house.public
    ? [
        ["/tables", t("Daily tables")],
        ["/tournaments", t("Tournaments")],
        ["/players", t("Players")],
        scores,
      ]
    : [["/today", t("Today")], scores, rules, ["/puzzles", t("Phrase packs")]];
  const links = stranger ? [rules] : [["/", t("Play")], ...others];
  return html`
    <header class="masthead">
      <div class="masthead-row">
        <a class="brand" href="/">
          <img src=${staticAddress("icon.svg")} alt="" width="36" height="36" />
          <bdi class=${classes(name.length > SHORT_NAME && "long")}>${name}</bdi>
        </a>
        <${IconButton}
          icon="menu"
          label=${t("Menu")}
          class="icon-button menu-button"
          aria-expanded=${menu}
          onClick=${() => setMenu(!menu)}
        />
        <nav class=${classes(menu && "open")} aria-label=${t("Main")}>
          ${links.map(
            ([to, label]) => html`
              <a href=${to} aria-current=${to === address ? "page" : undefined}>${label}</a>
            `,
          )}
        </nav>
        <${AlertsBell} address=${address} />
        <${SoundButton} />
        <${IconButton}
          icon="settings"
          label=${t("Settings")}
          aria-haspopup="dialog"
          onClick=${() => setSettings(true)}
        />
        ${
          house.public &&
          html`
            <${AccountLink} address=${address} />
          `
        }
      </div>
    </header>
    ${
      settings &&
      html`
        <${Settings} onClose=${() => setSettings(false)} />
      `
    }
  `;
}

/** An owner's count of reports shows here, since Manage is on the account's page. @param {{address: string}} props */
function AccountLink({ address }) {
  const account = me.use();
  return html`
    <a class="own" href="/account" aria-current=${address === "/account" ? "page" : undefined}>
      <${Icon} name="person" />
      <bdi>${account?.name ?? t("Sign in")}</bdi>
      <${WaitingReports} />
    </a>
  `;
}
