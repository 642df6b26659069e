import { ConfirmDialog } from "../components/dialog.js";
import { NameField } from "../components/fields.js";
import { request } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";
import { nameOf, ownSeats } from "./players.js";
import { rememberRenaming } from "./starting.js";

/**
 * Rename people at this screen, and offer their new names in the next game.
 * @param {View} view @param {Record<number, string>} wanted By seat.
 */
export async function saveNames(view, wanted) {
  // An old tab must not send back a name that another has changed.
  const names = view.players.map(({ name }, seat) =>
    wanted[seat] === name ? null : (wanted[seat] ?? null),
  );
  /** @type {View} */
  const renamed = await request("PUT", `/games/${view.id}/players`, { names });
  const people = (/** @type {View} */ game) => ownSeats(game).map((seat) => nameOf(game, seat));
  rememberRenaming(people(view), people(renamed));
  return renamed;
}

/** @param {{view: View, accept: (view: View) => void, onClose: () => void}} props */
export function Rename({ view, accept, onClose }) {
  const seats = ownSeats(view);
  const [names, setNames] = useState(view.players.map((player) => player.name ?? ""));
  const save = () => saveNames(view, names).then(accept);
  const champion = view.game === "conflux" && seats.includes(view.champion?.seat ?? -1);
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
      <p class="hint">
        ${champion ? t("A champion’s winning streak moves to the new name.") : t("The scores are kept by name.")}
      </p>
    <//>
  `;
}
