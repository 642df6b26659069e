// The frame of a page for a TV or a projector: dark, the whole window, with sound, and kept awake.

import { t } from "../lib/i18n.js";
import { classes, html, useEffect, useState } from "../lib/ui.js";
import { ScreenTools } from "./screen-tools.js";
import { useWakeLock } from "./wake-lock.js";

const IDLE_MS = 3500;
const ACTIVITY = ["pointermove", "pointerdown", "keydown", "focusin"];

/**
 * @typedef {object} BigScreenProps
 * @property {string} title The page's heading, for screen readers.
 * @property {GameKind} [game] Whose colours it has.
 * @property {boolean} connected
 * @property {Children} [controls] Buttons for the lower edge. They fade while nobody touches anything.
 * @property {boolean} [controlsStay] Keeps them in view.
 * @property {Children} children A `Picture`, and perhaps a `Ticker`.
 */

/** @param {BigScreenProps} props */
export function BigScreen({ title, game, connected, controls, controlsStay, children }) {
  useWakeLock();
  const idle = useIdle();
  return html`
    <div class=${classes("tv", idle && "idle", controlsStay && "controls-stay")} data-game=${game}>
      <h1 class="visually-hidden">${title}</h1>
      ${children}
      ${
        controls &&
        html`
          <div class="tv-controls">${controls}</div>
        `
      }
      <${ScreenTools} />
      <div class="tv-connection" role="status">
        ${
          !connected &&
          html`
            <p>${t("No connection. Trying again…")}</p>
          `
        }
      </div>
    </div>
  `;
}

/** Everything above the lower edge. @param {{layout: string, style?: object, children: Children}} props */
export const Picture = ({ layout, style, children }) => html`
  <div class="tv-picture"><div class=${layout} style=${style}>${children}</div></div>
`;

/** A line on the lower edge, which makes way for the controls. @param {{children: Children}} props */
export const Ticker = ({ children }) => html`
  <div class="tv-ticker">${children}</div>
`;

function useIdle() {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    let timer = 0;
    const wake = () => {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(() => setIdle(true), IDLE_MS);
    };
    wake();
    for (const type of ACTIVITY) addEventListener(type, wake, { capture: true });
    return () => {
      clearTimeout(timer);
      for (const type of ACTIVITY) removeEventListener(type, wake, { capture: true });
    };
  }, []);
  return idle;
}
