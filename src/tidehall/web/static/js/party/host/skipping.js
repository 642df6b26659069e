// Skipping someone who is away, and what that does to the running game.

import { ConfirmDialog } from "../../components/dialog.js";
import { get } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { subscribe } from "../../lib/stream.js";
import { html, useEffect, useState } from "../../lib/ui.js";

/** The party's own view does not follow every turn, so this follows its game. @param {Party} party */
export function useMemberOnTurn({ status, game_id, on_stage, members }) {
  const id = status === "playing" ? game_id : null;
  const [turn, setTurn] = useState({ id, seat: -1 });
  useEffect(() => {
    if (!id) return;
    const show = (/** @type {View} */ view) => setTurn({ id, seat: view.due[0] });
    return subscribe(`game:${id}`, {
      onEvent: (event) => show(event.view),
      poll: () => get(`/games/${id}`).then(show),
    });
  }, [id]);
  const seat = turn.id === id ? on_stage?.seats[turn.seat] : undefined;
  return members.find((each) => each.number === seat?.member);
}

/** Their seat in the running game. In teams, one member holds it at a time. @param {Party} party @param {PartyMember} member */
export const seatOf = ({ status, on_stage }, member) =>
  status === "playing" ? on_stage?.seats.find((seat) => seat.member === member.number) : undefined;

/** What becomes of their seat if they go. Between games, only the champion has one. @param {{party: Party, member: PartyMember}} props */
export function SeatOutcome({ party, member }) {
  const seat = seatOf(party, member);
  if (!seat)
    return (
      party.champion?.name === member.name &&
      html`
        <p>${t("That ends {name}’s winning streak.", { name: member.name })}</p>
      `
    );
  const team = party.teams.find((each) => each.number === seat.team);
  const own = party.members.find((each) => each.number === member.number)?.name;
  const next = (team?.members ?? party.queue).find((name) => name !== own);
  if (next)
    return html`
      <p>${t("{name} takes over at once.", { name: next })}</p>
    `;
  return html`
    <p class="notice">
      ${t("Nobody can take over, so {name} resigns this game. To wait instead, pause the game.", { name: team?.name ?? member.name })}
    </p>
  `;
}

/**
 * It stays with the person for whom it was opened, whoever's turn it is by now.
 * @param {import("./request.js").HostProps & {member: PartyMember, turnHasPassed?: boolean,
 *   onClose: () => void}} props
 */
export function SkipDialog({ party, act, member, turnHasPassed, onClose }) {
  const { name } = member;
  return html`
    <${ConfirmDialog}
      title=${t("Skip {name}?", { name })}
      label=${t("Skip {name}", { name })}
      action=${() => act("PUT", `/members/${member.number}/away`, { away: true })}
      onClose=${onClose}
    >
      <p>${t("{name} keeps their score, and gets no turn until they are back.", { name })}</p>
      <${SeatOutcome} party=${party} member=${member} />
      <p class="notice" role="status" hidden=${!turnHasPassed}>
        ${turnHasPassed && t("It is no longer {name}’s turn.", { name })}
      </p>
    <//>
  `;
}
