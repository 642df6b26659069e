// Waiting for a game: before the first, or after one that was called off.

import { GAME_NAMES } from "../../game/heading.js";
import { useAnnounced } from "../../lib/announce.js";
import { t, tn } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { useSecondsToNextGame } from "../countdown.js";
import { InviteButton } from "../host/invitation.js";
import { hasEnoughPlayers } from "../line.js";
import { Headline } from "./frame.js";
import { HowItGoes } from "./how-it-goes.js";
import { BackButton, ownTeam, placeOf } from "./place.js";
import { GuessResult } from "./private-guess.js";

/** @typedef {{party: Party, act: import("../connection.js").Act}} Props */

/** @param {Props} props */
export function Waiting({ party, act }) {
  const calledOff = party.on_stage?.status === "called_off";
  const heading = calledOff
    ? t("The game was called off")
    : t("You’re in, {name}!", { name: party.you.name });
  useAnnounced(heading);
  const team = ownTeam(party);
  const names = team?.members ?? party.members.map((each) => each.name);
  const game = GAME_NAMES[/** @type {GameKind} */ (party.options.game)];
  return html`
    <div class="phone-sheet">
      <${Headline} icon=${calledOff ? "flag" : "people"} title=${heading}>
        <${GuessResult} party=${party} />
      <//>
      <${UpNext} party=${party} act=${act} />
      ${
        party.you.host &&
        html`
          <${InviteButton} party=${party} />
        `
      }
      <section class="card">
        <h2>${t("How to play {game}", { game })}</h2>
        <${HowItGoes} party=${party} />
      </section>
      <section class="card">
        <h2>${team?.name ?? tn("{n} person is here", "{n} people are here", names.length)}</h2>
        <ul class="phone-names">
          ${names.map(
            (name) => html`
              <li key=${name} aria-current=${name === party.you.name}><bdi>${name}</bdi></li>
            `,
          )}
        </ul>
      </section>
    </div>
  `;
}

/** Whether the member plays in the next game, and when it starts. @param {Props} props */
export function UpNext({ party, act }) {
  const seconds = useSecondsToNextGame(party);
  const { text, next } = placeOf(party);
  const start = startInWords(party);
  useAnnounced(`${text}. ${start}`);
  return html`
    <section class=${classes("phone-next", next && "next")}>
      <div>
        <h2>${text}</h2>
        <p>${start}</p>
      </div>
      ${
        seconds !== null &&
        html`
          <p class="phone-seconds" role="timer">${tn("{n} s", "{n} s", seconds)}</p>
        `
      }
      <${BackButton} party=${party} act=${act} />
    </section>
  `;
}

/** @param {Party} party */
function startInWords(party) {
  const { next_at, paused, you, options } = party;
  const game = GAME_NAMES[/** @type {GameKind} */ (options.game)];
  if (next_at) return t("Next up: {game}", { game });
  if (paused) return t("The host has paused the party.");
  if (!hasEnoughPlayers(party)) return t("A game needs two players.");
  return you.host ? t("Start the game when everyone is in.") : t("The host starts the game.");
}
