// A member's state in a few words.

import { t } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { challengers } from "../line.js";
import { seatOf } from "./skipping.js";

/** @param {Party} party @param {PartyMember} member */
export const hasLeft = ({ left }, member) => left.some((each) => each.number === member.number);

/** @param {{party: Party, member: PartyMember}} props */
export function MemberTags({ party, member }) {
  const facts = [
    party.teams.find((team) => team.number === member.team)?.name,
    member.at_stage && (member.phone ? t("At the big screen") : t("No phone")),
    member.host && t("Host"),
    member.number === party.you.member && t("You"),
  ];
  const place = placeOf(party, member);
  const tag = (/** @type {unknown} */ text, /** @type {unknown} */ kind) =>
    text &&
    html`
      <span class=${classes("tag", kind)}>${text}</span>
      ${" "}
    `;
  return html`
    <span class="host-tags">
      ${facts.map((fact) => tag(fact, null))}${tag(place?.text, place?.kind)}
    </span>
  `;
}

/** @param {Party} party @param {PartyMember} member */
function placeOf(party, member) {
  if (hasLeft(party, member)) return { kind: "away", text: t("Has left") };
  if (member.away) return { kind: "away", text: t("Away") };
  if (seatOf(party, member)) return { kind: "playing", text: t("Playing") };
  if (party.champion?.name === member.name) return { kind: "next", text: t("Champion") };
  if (isNext(party, member)) return { kind: "next", text: t("Up next") };
  const place = party.queue.indexOf(member.name) + 1;
  return place ? { text: t("No. {place} in line", { place }) } : undefined;
}

/** @param {Party} party @param {PartyMember} member */
function isNext(party, { name, team }) {
  const own = party.teams.find((each) => each.number === team);
  if (own) return own.members[party.status === "playing" ? 1 : 0] === name;
  return challengers(party).includes(name);
}
