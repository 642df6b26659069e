// The stage before the first game: the invitation, what will be played, and who has come.

import { Ticker } from "../../big-screen/big-screen.js";
import { BeTheFirst, Lobby } from "../../big-screen/lobby.js";
import { NameTags } from "../../big-screen/name-tags.js";
import { setupInWords } from "../../big-screen/words.js";
import { GAME_NAMES } from "../../game/heading.js";
import { joinWithDots, t, tn } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { formatInWords, howItGoes, nextGameOf } from "./words.js";

/** @param {{party: Party, invitation: import("../../big-screen/invitation.js").InvitationProps}} props */
export function PartyLobby({ party, invitation }) {
  const game = nextGameOf(party);
  return html`
    <${Lobby}
      invitation=${invitation}
      game=${game}
      occasion=${t("Game night")}
      heading=${html`
        <h2>${GAME_NAMES[game]}</h2>
      `}
      setup=${joinWithDots(formatInWords(party), setupInWords(party.options))}
      steps=${howItGoes(party)}
      count=${party.members.length}
      tally=${tn("{n} player is here", "{n} players are here", party.members.length)}
      note=${party.on_stage && t("The game was called off.")}
    >
      <${Room} party=${party} />
    <//>
    <${Ticker}><p>${t("The host starts the first game when everyone is in.")}</p><//>
  `;
}

/** @param {{party: Party}} props */
function Room({ party: { members, teams } }) {
  if (!members.length && !teams.length)
    return html`
      <${BeTheFirst} />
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
  note: away ? t("away") : at_stage ? t("at this screen") : "",
});
