// The header above every page.

import { Icon, IconButton } from "../components/icons.js";
import { SoundButton } from "../components/sound-button.js";
import { club, house, me } from "../lib/house.js";
import { t, tn } from "../lib/i18n.js";
import { staticAddress } from "../lib/registry.js";
import { pageGame } from "../lib/router.js";
import { classes, html, useEffect, useState } from "../lib/ui.js";
import { AlertsBell } from "./alerts.js";
import { Settings } from "./settings.js";

const SHORT_NAME = 12;

/** @param {{address: string, stranger: boolean}} props A `stranger` has not been let in. */
export function Header({ address, stranger }) {
  const account = me.use();
  const { name } = club.use();
  const [menu, setMenu] = useState(false);
  const [settings, setSettings] = useState(false);
  useEffect(() => setMenu(false), [address]);
  const game = pageGame.use() ?? (/^\/puzzles|\/conflux/.test(address) ? "conflux" : "flut");
  const rules = [`/rules/${game}`, t("Rules")];
  const forMembers = [
    ["/", t("Play")],
    ["/today", t("Today"), "to-today"],
    ...(house.public
      ? [
          ["/tables", t("Daily tables")],
          ["/tournaments", t("Tournaments")],
          ["/players", t("Players")],
        ]
      : []),
    [`/scores/${game}`, t("Scores")],
    rules,
    ["/puzzles", t("Phrases")],
    ...(house.public ? [] : [["/about", t("About")]]),
  ];
  const links = stranger ? [rules] : forMembers;
  const reports = account?.reports ?? 0;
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
          class=${classes("icon-button menu-button", reports > 0 && "has-news")}
          aria-expanded=${menu}
          onClick=${() => setMenu(!menu)}
        />
        <nav class=${classes(menu && "open")} aria-label=${t("Main")}>
          ${links.map(
            ([to, label, style]) => html`
              <a href=${to} class=${style} aria-current=${to === address ? "page" : undefined}>
                ${label}
              </a>
            `,
          )}
          ${
            account?.owner &&
            html`
              <a
                class="manage"
                href=${reports ? "/club/posts" : "/club"}
                aria-current=${address.startsWith("/club") ? "page" : undefined}
              >
                ${t("Manage")}
                <span class="waiting-reports" hidden=${!reports}>
                  <span aria-hidden="true">${reports}</span>
                  <span class="visually-hidden">
                    ${tn("{n} reported post", "{n} reported posts", reports)}
                  </span>
                </span>
              </a>
            `
          }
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
