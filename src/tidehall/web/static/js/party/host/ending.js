// Calling a game off, and ending the party.

import { ConfirmDialog, Dialog, DialogButton } from "../../components/dialog.js";
import { t } from "../../lib/i18n.js";
import { html, useState } from "../../lib/ui.js";

/** @typedef {import("./request.js").HostProps & {onClose: () => void}} Props */

/** During a game, it first asks which of the two is meant. @param {Props} props */
export function EndDialog({ party, act, onClose }) {
  // The game that was running at first: a later one must not be called off in its place.
  const [gameId] = useState(party.status === "playing" && party.game_id);
  const endParty = (/** @type {() => void} */ close) => html`
    <${EndPartyDialog} party=${party} act=${act} onClose=${close} />
  `;
  if (!gameId) return endParty(onClose);
  const ended = party.status !== "playing" || party.game_id !== gameId;
  const hasEnded = html`
    <p class="notice" role="status" hidden=${!ended}>
      ${ended && t("That game has ended meanwhile.")}
    </p>
  `;
  const callOff = (/** @type {() => void} */ close) => html`
    <${ConfirmDialog}
      title=${t("Call this game off?")}
      label=${t("Call it off")}
      danger
      action=${() => act("POST", "/call-off", { game_id: gameId }).then(onClose)}
      onClose=${close}
    >
      <p>${t("Nobody wins it, and its players keep their places. You start the next game.")}</p>
      ${hasEnded}
    <//>
  `;
  return html`
    <${Dialog} title=${t("End the game, or the party?")} onClose=${onClose}>
      <div class="host-actions">
        <div>
          <${DialogButton} dialog=${callOff}>${t("Call this game off")}<//>
          <p class="hint">${t("The party goes on with another game.")}</p>
        </div>
        <div>
          <${DialogButton} dialog=${endParty}>${t("End the party")}<//>
          <p class="hint">${t("The evening ends on the podium.")}</p>
        </div>
        ${hasEnded}
      </div>
    <//>
  `;
}

/** @param {Props} props */
const EndPartyDialog = ({ party, act, onClose }) => html`
  <${ConfirmDialog}
    title=${t("End the party for everyone?")}
    label=${t("End the party")}
    danger
    action=${() => act("POST", "/end")}
    onClose=${onClose}
  >
    <p>${t("The podium is shown, and no more games can be played. This cannot be undone.")}</p>
    <p class="notice" hidden=${party.status !== "playing"}>
      ${t("The game that is running is called off, and nobody wins it.")}
    </p>
  <//>
`;
