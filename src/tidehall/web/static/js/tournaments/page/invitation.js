import { Copyable } from "../../components/copyable.js";
import { API } from "../../lib/api.js";
import { club, house, me } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { tournamentPath } from "../words.js";

/** @param {{tournament: Tournament}} props */
export const Invitation = ({ tournament }) => html`
  <section class="card">
    <h2>${t("Invite others")}</h2>
    <${WaysIn} tournament=${tournament} />
  </section>
`;

/** @param {{tournament: Tournament}} props */
export function WaysIn({ tournament: { id, name, listed, director } }) {
  const url = `${house.url}/t/${id}`;
  const membersOnly = club.use().sign_up === "invite";
  const onHome = membersOnly
    ? t("Members can also join from Home.")
    : t("Anyone can also join from Home.");
  const invitation = t("{name} invites you to the tournament “{tournament}” at {house}.", {
    name: me.use()?.name ?? director,
    tournament: name,
    house: club.get().name,
  });
  return html`
    <div class="tournament-ways-in">
      <img src="${API}/tournaments/${id}/invitation.svg" alt=${t("The invitation as a QR code")} />
      <div class="buttons">
        <a class="button" href="${tournamentPath(id)}/stage">${t("Big screen")}</a>
        <p class="hint">${listed ? onHome : t("Only those with the link can find it.")}</p>
      </div>
      <${Copyable} label=${t("The tournament’s link")} text=${url} invitation=${invitation} />
      ${
        membersOnly &&
        html`
          <${ForNewcomers} />
        `
      }
    </div>
  `;
}

/** In a house by invitation, the tournament's link lets nobody in. */
function ForNewcomers() {
  const way = me.use()?.owner
    ? html`
        <a href="/club">${t("Make an invitation")}</a>
      `
    : t("An owner can make one.");
  return html`
    <p class="notice">
      ${t("This link is for members. Newcomers first need an invitation to the house.")}${" "}${way}
    </p>
  `;
}
