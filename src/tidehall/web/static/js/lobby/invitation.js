// How someone who waits gets others to the game: by its link, or by offering a seat again.

import { Copyable } from "../components/copyable.js";
import { Form } from "../components/form.js";
import { toast } from "../components/toast.js";
import { GAME_NAMES } from "../game/heading.js";
import { MemberField } from "../game/member-field.js";
import { nameOf, ownSeats } from "../game/players.js";
import { API, post } from "../lib/api.js";
import { club, house } from "../lib/house.js";
import { formatList, t, tn } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";
import { awaitedNames, challengerName, declinedNames, hasOpenSeat } from "./seats.js";

/** @param {{view: View}} props */
export function Invitation({ view }) {
  const link = `${house.url}/join/${view.id}`;
  const invitation = invitationInWords(view);
  if (!hasOpenSeat(view))
    return html`
      <section class="card">
        <h2>${t("Send the link")}</h2>
        <p class="hint">${t("Only those who were challenged can sit down.")}</p>
        <${Copyable} label=${t("The game’s link")} text=${link} invitation=${invitation} />
      </section>
    `;
  return html`
    <section class="card invitation">
      <h2>${t("Invite someone")}</h2>
      <${Copyable}
        label=${t("This link leads straight to a seat")}
        text=${link}
        invitation=${invitation}
      />
      <img src="${API}/games/${view.id}/invitation.svg" alt=${t("The invitation as a QR code")} />
    </section>
  `;
}

/** What goes with the link when it is shared. @param {View} view */
function invitationInWords(view) {
  const challenge = view.challenger !== null && !hasOpenSeat(view);
  const name = challenge ? challengerName(view) : nameOf(view, ownSeats(view)[0]);
  const values = { name, game: GAME_NAMES[view.game], house: club.get().name };
  const sentence = challenge
    ? t("{name} challenges you to {game} at {house}.", values)
    : t("{name} invites you to play {game} at {house}.", values);
  return view.table ? `${sentence} ${t("It is one move a day.")}` : sentence;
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
