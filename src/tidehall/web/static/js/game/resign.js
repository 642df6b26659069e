import { ConfirmDialog } from "../components/dialog.js";
import { Choice } from "../components/fields.js";
import { request } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";
import { ReignEnds } from "./asking.js";
import { actingSeat, nameOf, ownSeats } from "./players.js";

/** @param {View} view */
export const seatsThatCanResign = (view) =>
  ownSeats(view).filter((seat) => view.game !== "flut" || !view.standings[seat].resigned);

/** @param {{view: View, accept: (view: View) => void, onClose: () => void}} props */
export function Resign({ view, accept, onClose }) {
  const seats = seatsThatCanResign(view);
  const [seat, setSeat] = useState(actingSeat(view) ?? seats[0]);
  const options = seats.map((value) => ({ value, label: nameOf(view, value) }));
  const champion = view.game === "conflux" ? view.champion : null;
  const resign = () =>
    request("POST", `/games/${view.id}/moves`, { action: "resign", seat }).then(accept);
  return html`
    <${ConfirmDialog}
      title=${t("Resign?")}
      label=${t("Resign")}
      danger
      action=${resign}
      onClose=${onClose}
    >
      ${
        seats.length > 1 &&
        html`
          <${Choice}
            legend=${t("Who resigns")}
            value=${seat}
            options=${options}
            onChange=${setSeat}
          />
        `
      }
      <p>${t("{name} leaves the game and loses it.", { name: nameOf(view, seat) })}</p>
      ${
        champion?.seat === seat &&
        html`
          <${ReignEnds} name=${nameOf(view, seat)} total=${champion.total} />
        `
      }
    <//>
  `;
}
