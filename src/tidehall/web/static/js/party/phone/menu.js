// The buttons in a member's bar: the sound, and the menu.

import { useAction } from "../../components/action.js";
import { Dialog, DialogButton } from "../../components/dialog.js";
import { Icon, IconButton } from "../../components/icons.js";
import { askFirst } from "../../components/question.js";
import { t } from "../../lib/i18n.js";
import { preferences, setPreferences } from "../../lib/preferences.js";
import { playSound } from "../../lib/sounds.js";
import { html } from "../../lib/ui.js";
import { SettingsButton } from "./frame.js";
import { HowItGoes } from "./how-it-goes.js";
import { ownSeat } from "./place.js";
import { Standings } from "./standings.js";

/** @typedef {{party: Party, act: import("../connection.js").Act}} Props */

/** @param {Props} props */
export function Tools(props) {
  const { sound, phoneSound } = preferences.use();
  const on = sound && phoneSound;
  const toggle = () => {
    setPreferences(on ? { phoneSound: false } : { phoneSound: true, sound: true });
    if (!on) playSound("match");
  };
  const menu = (/** @type {() => void} */ close) => html`
    <${Menu} ...${props} onClose=${close} />
  `;
  return html`
    <${IconButton}
      icon=${on ? "sound" : "muted"}
      label=${t("Sound")}
      aria-pressed=${on}
      onClick=${toggle}
    />
    <${DialogButton} class="phone-tool" dialog=${menu}>
      <${Icon} name="menu" />
      ${t("Menu")}
    <//>
  `;
}

/** @param {Props & {onClose: () => void}} props */
function Menu({ party, act, onClose }) {
  const run = useAction();
  const away = party.you.attendance === "away";
  /** @param {string} label @param {() => Promise<unknown>} request */
  const stepOut = (label, request) =>
    run(async () => {
      onClose();
      if (ownSeat(party) >= 0 && !party.teams.length) await askToGiveUpSeat(label);
      else if (party.champion?.name === party.you.name) await askToGiveUpReign(label);
      await request();
    });
  const setAway = () => act("PUT", `/members/${party.you.member}/away`, { away: !away });
  const [awayLabel, leaveLabel] = [away ? t("I’m back") : t("Sit out"), t("Leave the party")];
  return html`
    <${Dialog} title=${t("Menu")} onClose=${onClose}>
      <div class="phone-menu">
        <${PageButton} icon="crown" title=${t("Standings")}><${Standings} party=${party} /><//>
        <${PageButton} icon="book" title=${t("How it works")}><${HowItGoes} party=${party} /><//>
        <${SettingsButton} class="button" />
        ${
          party.status !== "over" &&
          html`
            <button class="button" onClick=${() => stepOut(awayLabel, setAway)}>
              <${Icon} name=${away ? "play" : "pause"} />
              ${awayLabel}
            </button>
            <button
              class="button"
              onClick=${() => stepOut(leaveLabel, () => act("POST", "/leave"))}
            >
              <${Icon} name="flag" />
              ${leaveLabel}
            </button>
          `
        }
      </div>
    <//>
  `;
}

/** @param {string} label */
const askToGiveUpSeat = (label) =>
  askFirst({
    title: t("Give up your seat?"),
    label,
    content: html`
      <p>${t("The next in line takes over your game. If nobody is waiting, you lose it.")}</p>
    `,
  });

/** @param {string} label */
const askToGiveUpReign = (label) =>
  askFirst({
    title: t("End your winning streak?"),
    label,
    content: html`
      <p>
        ${t("You keep your score, but come back at the end of the line, and not as the champion.")}
      </p>
    `,
  });

/** @param {{icon: import("../../components/icons.js").IconName, title: string, children: Children}} props */
function PageButton({ icon, title, children }) {
  const page = (/** @type {() => void} */ close) => html`
    <${Dialog} title=${title} onClose=${close}>${children}<//>
  `;
  return html`
    <${DialogButton} dialog=${page}>
      <${Icon} name=${icon} />
      ${title}
    <//>
  `;
}
