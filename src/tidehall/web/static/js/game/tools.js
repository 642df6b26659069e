// The buttons beside a game that are the same in both.

import { API, request } from "../api.js";
import { t } from "../i18n.js";
import { Opener, Question } from "../parts/dialog.js";
import { Choice, NameField } from "../parts/fields.js";
import { Icon } from "../parts/icons.js";
import { html, useState } from "../ui.js";
import { actingSeat, nameOf, ownSeats } from "./players.js";
import { rememberNames } from "./starting.js";

/** @typedef {{view: View, accept: (view: View) => void}} ToolProps */

/** @param {ToolProps & {children?: Children}} props */
export function Tools({ view, accept, children }) {
  const running = view.status === "running";
  /** @param {typeof Resign} Form */
  const dialog = (Form) => (/** @type {() => void} */ close) => html`
    <${Form} view=${view} accept=${accept} onClose=${close} />
  `;
  return html`
    <div class="tools">
      ${
        view.over &&
        html`
          <a class="button quiet" href="/games/${view.id}/replay">
            <${Icon} name="play" />
            ${t("Step through")}
          </a>
          <${Download} view=${view} />
        `
      }
      ${
        running &&
        view.local &&
        renamable(view).length > 0 &&
        html`
          <${Opener} class="button quiet" dialog=${dialog(Rename)}>
            <${Icon} name="pencil" />
            ${t("Names")}
          <//>
        `
      }
      ${
        running &&
        stillIn(view).length > 0 &&
        html`
          <${Opener} class="button quiet" dialog=${dialog(Resign)}>
            <${Icon} name="flag" />
            ${t("Resign")}
          <//>
        `
      }
      <a class="button quiet" href="/rules/${view.game}">
        <${Icon} name="book" />
        ${t("Rules")}
      </a>
      ${children}
    </div>
  `;
}

/** @param {{view: View}} props */
export const Download = ({ view }) => html`
  <a
    class="button quiet"
    href="${API}/games/${view.id}/record"
    download="${view.game}-${view.number}.json"
  >
    <${Icon} name="download" />
    ${t("Download record")}
  </a>
`;

/** @param {View} view */
const stillIn = (view) =>
  ownSeats(view).filter((seat) => view.game !== "flut" || !view.standings[seat].resigned);

/** A champion's name is already in the top ten. @param {View} view */
const renamable = (view) =>
  ownSeats(view).filter((seat) => view.game !== "conflux" || view.champion?.seat !== seat);

/** @param {ToolProps & {onClose: () => void}} props */
function Resign({ view, accept, onClose }) {
  const seats = stillIn(view);
  const [seat, setSeat] = useState(actingSeat(view) ?? seats[0]);
  const options = seats.map((value) => ({ value, label: nameOf(view, value) }));
  const resign = () =>
    request("POST", `/games/${view.id}/moves`, { action: "resign", seat }).then(accept);
  return html`
    <${Question}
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
    <//>
  `;
}

/** @param {ToolProps & {onClose: () => void}} props */
function Rename({ view, accept, onClose }) {
  const seats = renamable(view);
  const [names, setNames] = useState(view.players.map((player) => player.name ?? ""));
  const save = async () => {
    for (const seat of seats.filter((each) => names[each] !== view.players[each].name)) {
      accept(await request("PUT", `/games/${view.id}/players/${seat}`, { name: names[seat] }));
    }
    rememberNames(ownSeats(view).map((seat) => names[seat]));
  };
  return html`
    <${Question} title=${t("Who is playing?")} label=${t("Save")} action=${save} onClose=${onClose}>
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
