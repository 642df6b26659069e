// After a tournament's game: what it counts for.

import { shownName } from "../../components/player-link.js";
import { formatList, t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { Outlook } from "./outlook.js";

/** @typedef {import("./outlook.js").Place} Place */

/** The foot of a result's card. @param {import("./outlook.js").OutlookProps} props */
export function Next({ view, place, boardFirst }) {
  const decision = decisionInWords(place);
  return html`
    ${
      decision &&
      html`
        <p class="notice">${decision}</p>
      `
    }
    <${Outlook} view=${view} place=${place} boardFirst=${boardFirst} />
  `;
}

/** The page of a game that ended without a result of its own. @param {{view: View, place: Place}} props */
export function CalledOff({ view, place }) {
  const decided = place.table?.state === "entered";
  const title = view.called_off === "lapsed" ? t("Not played") : t("Called off");
  const why = place.behind ? "" : decisionInWords(place) || whyCalledOff(view, place);
  return html`
    <div class="failure card">
      <h1>${decided ? t("Decided by the director") : title}</h1>
      <p role="status">${why}</p>
      <${Outlook} view=${view} place=${place} />
    </div>
  `;
}

/** @param {Place} place */
function decisionInWords({ table, replaced }) {
  if (replaced) return t("The director has had this game played again. The new one counts.");
  if (table?.state !== "entered") return "";
  const { places, players } = table;
  if (!places) return t("The director has decided that nobody scores in this game.");
  if (places.every((each) => each === 1)) return t("The director has entered a draw.");
  const names = formatList(players.filter((_, seat) => places[seat] === 1).map(shownName));
  return t("The director has entered a win for {names}.", { names });
}

/** @param {View} view @param {Place} place */
function whyCalledOff(view, { tournament }) {
  if (view.voided) return t("An owner of the house has voided this game.");
  if (view.called_off !== "lapsed") return t("This game was called off, and counts for nobody.");
  return tournament?.occasion === "season"
    ? t(
        "It was not played by its round’s last day. Nobody scores, unless the director enters a result.",
      )
    : t("Nobody came in time, so nobody scores.");
}
