// Where a member stands in the line or in their team, and when they are on.

import { useAction } from "../../components/action.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { challengers } from "../line.js";

/** @param {Party} party */
export const ownMember = ({ members, you }) => members.find((each) => each.number === you.member);

/** @param {Party} party */
export const ownTeam = (party) =>
  party.teams.find((each) => each.number === ownMember(party)?.team);

/** The seat in the running game whose present or next turn is this member's, or -1. @param {Party} party */
export const ownSeat = ({ status, on_stage, you }) =>
  status === "playing" && on_stage
    ? on_stage.seats.findIndex((each) => each.member === you.member)
    : -1;

/**
 * `next` is whether nobody else is on before them.
 * @param {Party} party @returns {{text: string, next: boolean}}
 */
export function placeOf(party) {
  if (party.you.attendance === "away") return { text: t("You are sitting out"), next: false };
  const team = ownTeam(party);
  if (team) return placeInTeam(party, team);
  if (ownSeat(party) >= 0) return { text: t("You are playing"), next: false };
  if (party.status !== "playing" && party.champion?.name === party.you.name)
    return { text: t("You stay on as the champion"), next: true };
  const ahead = party.queue.indexOf(party.you.name ?? "");
  if (ahead < challengers(party).length)
    return { text: t("You play in the next game"), next: true };
  return { text: t("You are number {number} in the line", { number: ahead + 1 }), next: false };
}

/** @param {Party} party @param {Api["PartyTeam"]} team */
function placeInTeam({ you }, { name: team, members }) {
  const ahead = members.indexOf(you.name ?? "");
  if (ahead <= 0) return { text: t("You are next for {team}", { team }), next: true };
  const text =
    ahead === 1
      ? t("{team}: you are on after {name}", { team, name: members[0] })
      : t("{team}: you are number {number} in line", { team, number: ahead + 1 });
  return { text, next: false };
}

/** @param {{party: Party, act: import("../connection.js").Act}} props */
export function BackButton({ party, act }) {
  const run = useAction();
  return (
    party.you.attendance === "away" &&
    html`
      <button class="button primary" onClick=${() => run(() => act("POST", "/join"))}>
        ${t("I’m back")}
      </button>
    `
  );
}
