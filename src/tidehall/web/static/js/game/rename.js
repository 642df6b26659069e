import { ConfirmDialog } from "../components/dialog.js";
import { NameField } from "../components/fields.js";
import { request } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";
import { nameOf, ownSeats } from "./players.js";
import { rememberRenaming } from "./starting.js";

/** A champion cannot be renamed, because the name is in the top ten. @param {View} view */
export const renamable = (view) =>
  ownSeats(view).filter((seat) => view.game !== "conflux" || view.champion?.seat !== seat);

/** @param {{view: View, accept: (view: View) => void, onClose: () => void}} props */
export function Rename({ view, accept, onClose }) {
  const seats = renamable(view);
  const [names, setNames] = useState(view.players.map((player) => player.name ?? ""));
  const save = async () => {
    const wanted = names.map((name, seat) => (seats.includes(seat) ? name : null));
    /** @type {View} */
    const renamed = await request("PUT", `/games/${view.id}/players`, { names: wanted });
    accept(renamed);
    const people = (/** @type {View} */ game) => ownSeats(game).map((seat) => nameOf(game, seat));
    rememberRenaming(people(view), people(renamed));
  };
  return html`
    <${ConfirmDialog}
      title=${t("Who is playing?")}
      label=${t("Save")}
      action=${save}
      onClose=${onClose}
    >
      ${seats.map(
        (seat) => html`
          <${NameField}
            label=${t("Player {number}", { number: seat + 1 })}
            required
            value=${names[seat]}
            onFocus=${(/** @type {any} */ event) => event.target.select()}
            onChange=${(/** @type {string} */ name) => setNames(names.with(seat, name))}
          />
        `,
      )}
      <p class="hint">${t("The scores are kept by name.")}</p>
    <//>
  `;
}
