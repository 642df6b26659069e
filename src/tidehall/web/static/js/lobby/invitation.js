// How someone who waits gets others to the game: by its link, or by offering a seat again.

import { Copyable } from "../components/copyable.js";
import { Form } from "../components/form.js";
import { toast } from "../components/toast.js";
import { MemberField } from "../game/member-field.js";
import { API, post } from "../lib/api.js";
import { house } from "../lib/house.js";
import { formatList, t, tn } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";
import { awaitedNames, challengerName, declinedNames, hasOpenSeat } from "./seats.js";

/** @param {{view: View}} props */
export function Invitation({ view }) {
  const link = `${house.url}/join/${view.id}`;
  if (!hasOpenSeat(view))
    return html`
      <section class="card">
        <h2>${t("Send the link")}</h2>
        <p class="hint">${t("Only those who were challenged can sit down.")}</p>
        <${Copyable} label=${t("The game’s link")} text=${link} />
      </section>
    `;
  return html`
    <section class="card invitation">
      <h2>${t("Invite someone")}</h2>
      <img src="${API}/games/${view.id}/invitation.svg" alt=${t("The invitation as a QR code")} />
      <${Copyable} label=${t("This link leads straight to a seat")} text=${link} />
    </section>
  `;
}

/** For the challenger, once someone has declined. @param {{view: View, accept: (view: View) => void}} props */
export function OfferSeat({ view, accept }) {
  const [name, setName] = useState("");
  const offer = async () => {
    accept(await post(`/games/${view.id}/invite`, { name }));
    setName("");
  };
  return html`
    <div class="meanwhile">
      <h3>${t("Offer the seat to someone else")}</h3>
      <${Form} inline label=${t("Challenge")} onSubmit=${offer}>
        <${MemberField}
          required
          label=${t("A member’s name")}
          placeholder=${t("Name")}
          value=${name}
          unwanted=${declinedNames(view)}
          others=${[...view.players.flatMap((player) => player.name ?? []), ...awaitedNames(view)]}
          onChange=${setName}
        />
      <//>
    </div>
  `;
}

/**
 * No live game starts without a player who has left. Say so if accepting has unseated someone.
 * @param {View} before @param {View} after
 */
export function tellWhoIsAskedAgain(before, after) {
  if (after.status !== "waiting" || !challengerName(before)) return;
  const gone = awaitedNames(after).filter((name) => !awaitedNames(before).includes(name));
  if (!gone.length) return;
  toast(
    tn(
      "{names} has left in the meantime, and is asked again.",
      "{names} have left in the meantime, and are asked again.",
      gone.length,
      { names: formatList(gone) },
    ),
  );
}
