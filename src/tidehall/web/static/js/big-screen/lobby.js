// The big screen before the start: the invitation, what will be played, and who has come.

import { ConfluxPoster } from "../conflux/pictures.js";
import { FlutPoster } from "../flut/pictures.js";
import { house } from "../lib/house.js";
import { joinWithDots, t } from "../lib/i18n.js";
import { staticAddress } from "../lib/registry.js";
import { classes, html } from "../lib/ui.js";
import { Picture } from "./big-screen.js";
import { Fit } from "./fit.js";
import { Invitation } from "./invitation.js";

const CROWD = 20;
const POSTERS = { conflux: ConfluxPoster, flut: FlutPoster };

/**
 * @typedef {object} LobbyProps
 * @property {import("./invitation.js").InvitationProps} invitation
 * @property {GameKind} game
 * @property {string} occasion It stands beside the house's name.
 * @property {Children} heading
 * @property {string} setup
 * @property {string[]} steps How it goes, in three sentences.
 * @property {number} count How many have come.
 * @property {string} tally The same in words.
 * @property {string | false} note What stands in the way of the start.
 * @property {Children} [children] Their names.
 */

/** @param {LobbyProps} props */
export const Lobby = ({
  invitation,
  game,
  occasion,
  heading,
  setup,
  steps,
  count,
  tally,
  note,
  children,
}) => html`
  <${Picture} layout=${classes("tv-lobby", count > CROWD && "crowded")}>
    <${Invitation} ...${invitation} large />
    <header class="tv-bill">
      <p class="tv-brand">
        <img src=${staticAddress("icon.svg")} alt="" />
        ${joinWithDots(house.name, occasion)}
      </p>
      ${heading}
      <${Fit} class="tv-setup"><p>${setup}</p><//>
      <div class="tv-poster" aria-hidden="true"><${POSTERS[game]} /></div>
    </header>
    <ol class="tv-how">
      ${steps.map(
        (step) => html`
          <li>${step}</li>
        `,
      )}
    </ol>
    <section class="tv-room tv-panel">
      <header>
        <h2 class="tv-label">${count ? tally : t("Nobody is here yet")}</h2>
        <p>${note}</p>
      </header>
      <${Fit}>${children}<//>
    </section>
  <//>
`;

export const BeTheFirst = () => html`
  <p class="tv-nobody">${t("Be the first!")}</p>
`;
