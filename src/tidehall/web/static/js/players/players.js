// The house's members: finding one, who is here, all of them, and the best ratings.

import { Icon } from "../components/icons.js";
import { playerPath } from "../components/player-link.js";
import { GAME_NAMES } from "../game/heading.js";
import { RatingList } from "../game/rating-list.js";
import { house, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { ChallengeButton } from "../lobby/challenge.js";
import { WhoIsHere } from "./here.js";
import { NoMembers } from "./no-members.js";
import { AllPlayers, Search } from "./search.js";

export default function Players() {
  useTitle(t("Players"));
  const account = me.use();
  if (!house.public)
    return html`
      <${NoMembers} />
    `;
  return html`
    <div class="page-heading">
      <h1>${t("Players")}</h1>
      ${
        account &&
        html`
          <a class="button" href=${playerPath(account.name)}>
            <${Icon} name="person" />
            ${t("Your page")}
          </a>
        `
      }
    </div>
    <div class="scores">
      <div class="column">
        <${Search} beside=${challenge} />
        <${WhoIsHere} beside=${challenge} />
        <${AllPlayers} beside=${challenge} />
      </div>
      <div class="column">
        ${Object.entries(GAME_NAMES).map(
          ([game, name]) => html`
            <${RatingList} game=${game} title=${t("Ratings in {game}", { game: name })} />
          `,
        )}
      </div>
    </div>
  `;
}

/** @param {{name: string}} player */
const challenge = ({ name }) => html`
  <${ChallengeButton} name=${name} small />
`;
