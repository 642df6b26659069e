// Who plays next and when, or why the game waits.

import { Countdown } from "../../big-screen/countdown.js";
import { Fit } from "../../big-screen/fit.js";
import { Icon } from "../../components/icons.js";
import { GAME_NAMES } from "../../game/heading.js";
import { joinWithDots, t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { challengers } from "../line.js";
import { Versus } from "./versus.js";
import { nextGameOf } from "./words.js";

/** @param {{party: Party}} props */
export function NextGame({ party }) {
  const names = nextPlayers(party);
  const game = GAME_NAMES[nextGameOf(party)];
  // The teams have a panel of their own.
  const inTeams = party.teams.length > 0;
  return html`
    <section class="tv-next tv-panel">
      <h2 class="tv-label">${inTeams ? t("Up next") : joinWithDots(t("Up next"), game)}</h2>
      <${Fit}><${Versus} names=${inTeams ? [game] : names} /><//>
      ${
        party.next_at
          ? html`
              <${Countdown}
                key=${party.next_at}
                until=${party.next_at}
                label=${t("Seconds until the next game")}
              />
            `
          : html`
              <p class="tv-waiting" role="status">
                <${Icon} name=${party.paused ? "pause" : "clock"} />
                ${whyItWaits(party, names.length)}
              </p>
            `
      }
    </section>
  `;
}

/** @param {Party} party */
function nextPlayers(party) {
  const { teams, champion } = party;
  if (teams.length) return teams.filter((team) => team.members.length).map((team) => team.name);
  return [...(champion ? [champion.name] : []), ...challengers(party)];
}

/** @param {Party} party @param {number} players */
function whyItWaits({ paused }, players) {
  if (paused) return t("Paused");
  return players < 2 ? t("A game needs two players.") : t("The host starts the next game.");
}
