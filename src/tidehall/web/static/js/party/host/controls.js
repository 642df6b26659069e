// The host's buttons, for the stage's edge and for a host's phone.

import { useAction } from "../../components/action.js";
import { DialogButton } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { number, t } from "../../lib/i18n.js";
import { classes, html, useId, useState } from "../../lib/ui.js";
import { hasEnoughPlayers } from "../line.js";
import { EndDialog } from "./ending.js";
import { NextGameDialog } from "./next-game.js";
import { PeopleDialog } from "./people.js";
import { SkipDialog, useMemberOnTurn } from "./skipping.js";

/** @typedef {import("./request.js").HostProps} HostProps */

/**
 * Its size follows the font size. Keep it mounted while the party goes on, since it holds its
 * dialogs.
 * @param {HostProps} props
 */
export function HostControls({ party, act }) {
  if (!party.you.host || party.status === "over") return null;
  return html`
    <section
      class="host-controls"
      data-status=${party.status}
      aria-label=${t("The host’s controls")}
    >
      <${Flow} party=${party} act=${act} />
      <${Tools} party=${party} act=${act} />
    </section>
  `;
}

/** What moves the evening on. @param {HostProps} props */
function Flow({ party, act }) {
  const run = useAction();
  const onTurn = useMemberOnTurn(party);
  const [skipping, setSkipping] = useState(/** @type {PartyMember | null} */ (null));
  const reasonId = useId();
  const running = party.status === "playing";
  const reason = running ? "" : whyNoGame(party);
  const skip = html`
    <button
      key="skip"
      class="button host-skip"
      aria-haspopup="dialog"
      aria-disabled=${!onTurn}
      onClick=${() => setSkipping(onTurn ?? null)}
    >
      <${Icon} name="last" />
      <span>${onTurn ? skipLabel(onTurn.name) : t("Skip")}</span>
    </button>
  `;
  const start = html`
    <button
      key="start"
      class="button primary"
      aria-disabled=${Boolean(reason)}
      aria-describedby=${reason ? reasonId : undefined}
      onClick=${() => reason || run(() => act("POST", "/next"))}
    >
      <${Icon} name="play" />
      <span>${party.game_id ? t("Next game now") : t("Start the game")}</span>
    </button>
  `;
  const resume = running
    ? { icon: "play", label: t("Go on"), look: "primary" }
    : { icon: "clock", label: t("Resume countdown"), look: "host-resume" };
  const { icon, label, look } = party.paused
    ? resume
    : { icon: "pause", label: t("Pause"), look: "" };
  const pause = html`
    <button
      key="pause"
      class=${classes("button", look)}
      onClick=${() => run(() => act("PATCH", "", { paused: !party.paused }))}
    >
      <${Icon} name=${icon} />
      <span>${label}</span>
    </button>
  `;
  return html`
    <div class="host-flow">
      ${running ? skip : start} ${(running || party.paused || party.next_at) && pause}
      <p id=${reasonId} class="host-reason" hidden=${!reason}>${reason}</p>
    </div>
    ${
      skipping &&
      html`
        <${SkipDialog}
          party=${party}
          act=${act}
          member=${skipping}
          turnHasPassed=${onTurn?.number !== skipping.number}
          onClose=${() => setSkipping(null)}
        />
      `
    }
  `;
}

/** In parts, so that a long name is cut short and the verb is not. @param {string} name */
function skipLabel(name) {
  const [before, after] = t("Skip {name}").split("{name}");
  return html`
    ${before}
    <bdi>${name}</bdi>
    ${after}
  `;
}

/** @param {Party} party */
function whyNoGame(party) {
  const { members } = party;
  if (hasEnoughPlayers(party)) return "";
  if (members.length >= 2) return t("Too many are away.");
  const someoneIsHere = members.some((each) => !each.away);
  return someoneIsHere ? t("One more player is needed.") : t("Two players are needed.");
}

/** @param {HostProps} props */
function Tools({ party, act }) {
  const run = useAction();
  /** @param {(props: HostProps & {onClose: () => void}) => Children} Shown */
  const opens = (Shown) => (/** @type {() => void} */ close) => html`
    <${Shown} party=${party} act=${act} onClose=${close} />
  `;
  return html`
    <div class="host-tools">
      <${DialogButton} dialog=${opens(PeopleDialog)}>
        <${Icon} name="people" />
        <span>
          ${t("People")}${" "}
          <small aria-hidden="true">${number(party.members.length)}</small>
        </span>
      <//>
      <${DialogButton} dialog=${opens(NextGameDialog)}>
        <${Icon} name="settings" />
        <span>${t("Game")}</span>
      <//>
      <button
        class=${classes("button host-lock", party.locked && "host-locked")}
        onClick=${() => run(() => act("PATCH", "", { locked: !party.locked }))}
      >
        <${Icon} name=${party.locked ? "locked" : "unlocked"} />
        <span>${party.locked ? t("Unlock") : t("Lock")}</span>
      </button>
      <${DialogButton} dialog=${opens(EndDialog)}>
        <${Icon} name="flag" />
        <span>${t("End…")}</span>
      <//>
    </div>
  `;
}
