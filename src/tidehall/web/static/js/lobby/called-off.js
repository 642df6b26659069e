// The page of a game that was discarded, and why it was.

import { shownName } from "../components/player-link.js";
import { Failure } from "../components/states.js";
import { formatList, t, tn } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { challengerName, declinedNames, isOwnChallenge } from "./seats.js";

/** @param {{view: View}} props */
export function CalledOff({ view }) {
  const [title, message] = explanation(view);
  return html`
    <${Failure} title=${title} message=${message}>
      <a class="button primary" href=${view.table ? "/tables" : `/new/${view.game}`}>
        ${view.table ? t("To the tables") : t("New game")}
      </a>
    <//>
  `;
}

/** @param {View} view @returns {[title: string, message: string]} */
function explanation(view) {
  const calledOff = t("Called off");
  if (view.voided) return [calledOff, t("An owner of the house has voided this game.")];
  if (view.by_name && view.called_off === "declined")
    return [t("Rematch declined"), refusalInWords(view)];
  if (view.by_name && !view.seq) return [calledOff, t("There will be no rematch this time.")];
  const why = view.challenger === null ? null : view.called_off;
  if (why === "declined") return [t("Challenge declined"), refusalInWords(view)];
  if (why === "lapsed") return [t("Challenge expired"), t("It was not accepted in time.")];
  if (why === "withdrawn" && view.players.some(({ kept_for }) => kept_for))
    return [
      t("Challenge withdrawn"),
      isOwnChallenge(view)
        ? t("You have withdrawn the challenge.")
        : t("{name} has withdrawn the challenge.", { name: challengerName(view) }),
    ];
  return [calledOff, t("This game was called off, and counts for nobody.")];
}

/** @param {View} view */
export function refusalInWords(view) {
  const names = declinedNames(view);
  const values = { names: formatList(names.map(shownName)) };
  return tn("{names} has declined.", "{names} have declined.", names.length, values);
}
