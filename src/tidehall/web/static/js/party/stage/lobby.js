// The stage before the first game: the invitation, what will be played, and who has come.

import { ConfluxPoster } from "../../conflux/pictures.js";
import { FlutPoster } from "../../flut/pictures.js";
import { GAME_NAMES } from "../../game/heading.js";
import { house } from "../../lib/house.js";
import { joinWithDots, t, tn } from "../../lib/i18n.js";
import { staticAddress } from "../../lib/registry.js";
import { classes, html } from "../../lib/ui.js";
import { hasEnoughPlayers } from "../line.js";
import { Picture, Ticker } from "./big-screen.js";
import { Fit } from "./fit.js";
import { Invitation } from "./invitation.js";
import { NameTags } from "./name-tags.js";
import { formatInWords, howItGoes, nextGameOf, setupInWords } from "./words.js";

const CROWD = 20;
const POSTERS = { conflux: ConfluxPoster, flut: FlutPoster };

/** @param {{party: Party, invitation: import("./invitation.js").InvitationProps}} props */
export function Lobby({ party, invitation }) {
  const game = nextGameOf(party);
  const count = party.members.length;
  const ready = hasEnoughPlayers(party);
  return html`
    <${Picture} layout=${classes("tv-lobby", count > CROWD && "crowded")}>
      <${Invitation} ...${invitation} large />
      <header class="tv-bill">
        <p class="tv-brand">
          <img src=${staticAddress("icon.svg")} alt="" />
          ${joinWithDots(house.name, t("Game night"))}
        </p>
        <h2>${GAME_NAMES[game]}</h2>
        <${Fit}><p>${joinWithDots(formatInWords(party), setupInWords(party))}</p><//>
        <div class="tv-poster" aria-hidden="true"><${POSTERS[game]} /></div>
      </header>
      <ol class="tv-how">
        ${howItGoes(party).map(
          (step) => html`
            <li>${step}</li>
          `,
        )}
      </ol>
      <section class="tv-room tv-panel">
        <header>
          <h2 class="tv-label">
            ${count ? tn("{n} player is here", "{n} players are here", count) : t("Nobody is here yet")}
          </h2>
          <p>
            ${party.on_stage ? t("The game was called off.") : !ready && t("A game needs two players.")}
          </p>
        </header>
        <${Fit}><${Room} party=${party} /><//>
      </section>
    <//>
    <${Ticker}><p>${t("The host starts the first game when everyone is in.")}</p><//>
  `;
}

/** @param {{party: Party}} props */
function Room({ party: { members, teams } }) {
  if (!members.length && !teams.length)
    return html`
      <p class="tv-nobody">${t("Be the first!")}</p>
    `;
  if (!teams.length)
    return html`
      <${NameTags} tags=${members.map(tagOf)} />
    `;
  return html`
    <div class="tv-teams ${teams.length > 3 ? "in-rows" : "in-columns"}">
      ${teams.map(
        ({ number, name }) => html`
          <section>
            <h3>${name}</h3>
            <${NameTags} tags=${members.filter((member) => member.team === number).map(tagOf)} />
          </section>
        `,
      )}
    </div>
  `;
}

/** A team has no colour of its own, since its seat changes from game to game. @param {PartyMember} member */
const tagOf = ({ name, number, team, away, at_stage }) => ({
  name,
  colour: team === null ? number : undefined,
  faint: away,
  note: away ? t("away") : at_stage ? t("at the stage") : "",
});
