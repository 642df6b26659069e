// The header and footer around every page.

import { house, me } from "../house.js";
import { language, languageName, t, tn } from "../i18n.js";
import { speak } from "../language.js";
import { prefer, preferences } from "../preferences.js";
import { playSound } from "../sounds.js";
import { classes, html, useEffect, useState } from "../ui.js";
import { Dialog } from "./dialog.js";
import { Choice } from "./fields.js";
import { Icon, IconButton } from "./icons.js";

/** @param {{address: string}} props */
export function Header({ address }) {
  const { sound } = preferences.use();
  const account = me.use();
  const [menu, setMenu] = useState(false);
  const [settings, setSettings] = useState(false);
  useEffect(() => setMenu(false), [address]);
  const game = address.includes("/conflux") ? "conflux" : "flut";
  const links = [
    ["/", t("Play")],
    ...(house.public ? [["/tables", t("Daily tables")]] : []),
    [`/scores/${game}`, t("Scores")],
    [`/rules/${game}`, t("Rules")],
    ["/puzzles", t("Puzzles")],
    ["/about", t("About")],
  ];
  const toggleSound = () => {
    prefer({ sound: !sound });
    playSound("drip");
  };
  return html`
    <header class="masthead">
      <div class="masthead-row">
        <a class="brand" href="/">
          <img src="/static/icon.svg" alt="" width="36" height="36" />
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
        <${IconButton}
          icon=${sound ? "sound" : "muted"}
          label=${t("Sound")}
          aria-pressed=${sound}
          onClick=${toggleSound}
        />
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

export const Footer = () => html`
  <footer class="footer">
    <a href="/about">${t("Two games of the shareware and BBS years")}</a>
    ${house.languages
      .filter((each) => each !== language())
      .map(
        (each) => html`
          <button class="link" lang=${each} onClick=${() => speak(each)}>
            ${languageName(each, each)}
          </button>
        `,
      )}
  </footer>
`;

/** @param {{onClose: () => void}} props */
function Settings({ onClose }) {
  const { theme, missSeconds } = preferences.use();
  const themes = [
    { value: "auto", label: t("Automatic") },
    { value: "light", label: t("Light") },
    { value: "dark", label: t("Dark") },
  ];
  const times = [1, 2, 3, 5].map((value) => ({ value, label: tn("{n} s", "{n} s", value) }));
  return html`
    <${Dialog} title=${t("Settings")} onClose=${onClose}>
      <div class="form">
        <${Choice}
          legend=${t("Language")}
          value=${language()}
          options=${house.languages.map((value) => ({ value, lang: value, label: languageName(value, value) }))}
          onChange=${speak}
        />
        <${Choice}
          legend=${t("Theme")}
          value=${theme}
          options=${themes}
          onChange=${(/** @type {string} */ value) => prefer({ theme: value })}
        />
        <${Choice}
          legend=${t("CONFLUX shows a missed pair for")}
          value=${missSeconds}
          options=${times}
          onChange=${(/** @type {number} */ value) => prefer({ missSeconds: value })}
        />
      </div>
    <//>
  `;
}

/**
 * A page's title, with a switch between the two games' versions of it.
 * @param {{title: string, section: string, game: GameKind, children?: Children}} props
 */
export function GameHeading({ title, section, game, children }) {
  const options = Object.entries(GAME_NAMES);
  return html`
    <div class="page-heading">
      <h1>${title}</h1>
      <div class="buttons">
        ${children}
        <${Switch} label=${t("Game")} base="/${section}" current=${game} options=${options} />
      </div>
    </div>
  `;
}

/** Links that look like one switch. @param {{label: string, base: string, current: string, options: string[][]}} props */
export const Switch = ({ label, base, current, options }) => html`
  <nav class="choice" aria-label=${label}>
    ${options.map(
      ([key, name]) => html`
        <a href="${base}/${key}" aria-current=${key === current ? "page" : undefined}>${name}</a>
      `,
    )}
  </nav>
`;

export const GAME_NAMES = { conflux: "CONFLUX", flut: "Flut!" };
