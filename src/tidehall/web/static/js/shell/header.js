// The header above every page.

import { Icon, IconButton } from "../components/icons.js";
import { SoundButton } from "../components/sound-button.js";
import { house, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { staticAddress } from "../lib/registry.js";
import { pageGame } from "../lib/router.js";
import { classes, html, useEffect, useState } from "../lib/ui.js";
import { AlertsBell } from "./alerts.js";
import { Settings } from "./settings.js";

/** @param {{address: string}} props */
export function Header({ address }) {
  const account = me.use();
  const [menu, setMenu] = useState(false);
  const [settings, setSettings] = useState(false);
  useEffect(() => setMenu(false), [address]);
  const game = pageGame.use() ?? (/^\/puzzles|\/conflux/.test(address) ? "conflux" : "flut");
  const links = [
    ["/", t("Play")],
    ...(house.public ? [["/tables", t("Daily tables")]] : []),
    [`/scores/${game}`, t("Scores")],
    [`/rules/${game}`, t("Rules")],
    ["/puzzles", t("Puzzles")],
    ["/about", t("About")],
  ];
  return html`
    <header class="masthead">
      <div class="masthead-row">
        <a class="brand" href="/">
          <img src=${staticAddress("icon.svg")} alt="" width="36" height="36" />
          Tidehall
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
          ${
            house.public &&
            html`
              <a
                class="own"
                href="/account"
                aria-current=${address === "/account" ? "page" : undefined}
              >
                <${Icon} name="person" />
                <bdi>${account?.name ?? t("Sign in")}</bdi>
              </a>
            `
          }
        </nav>
        <${AlertsBell} address=${address} />
        <${SoundButton} />
        <${IconButton}
          icon="settings"
          label=${t("Settings")}
          aria-haspopup="dialog"
          onClick=${() => setSettings(true)}
        />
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
