// Tournaments on the home page.

import { useFetched } from "../../lib/fetching.js";
import { house } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { html, useEffect, useState } from "../../lib/ui.js";
import { isOwn } from "./own.js";

const SHOWN = 3;

/** A season that has started would ask for months. @param {TournamentSummary} tournament */
const invites = ({ you, status, occasion }) =>
  you.may_join && (status === "open" || occasion === "evening");

/**
 * The first few that the visitor plays in, directs or may join.
 * @param {{poll: number, version: unknown}} fresh @returns {TournamentSummary[]}
 */
export function useNearTournaments(fresh) {
  /** @type {TournamentSummary[]} */
  const current =
    useFetched(house.public ? "/tournaments?limit=6" : null, fresh).data?.tournaments ?? [];
  return current
    .filter((each) => isOwn(each) || invites(each))
    .sort((a, b) => Math.sign(b.you.games.length) - Math.sign(a.you.games.length))
    .slice(0, SHOWN);
}

/** @param {{near: TournamentSummary[]}} props */
export const TournamentsOnHome = ({ near }) => html`
  <section class="card home-tournaments">
    <h2><a href="/tournaments">${t("Tournaments")}</a></h2>
    <a class="button small" href="/new/tournament">${t("New tournament")}</a>
    ${
      near.length
        ? html`
            <${Rows} near=${near} />
          `
        : html`
            <p>${t("A championship in an evening, or a league over a winter.")}</p>
          `
    }
  </section>
`;

/** Names alone, until the rest of the rows' code has loaded. @param {{near: TournamentSummary[]}} props */
function Rows({ near }) {
  const [{ Entry }, setLoaded] = useState({ Entry: NameAlone });
  useEffect(() => void import("./entry.js").then(setLoaded, console.error), []);
  return html`
    <ul class="entries">
      ${near.map(
        (each) => html`
          <${Entry} key=${each.id} tournament=${each} />
        `,
      )}
    </ul>
  `;
}

/** @param {{tournament: TournamentSummary}} props */
const NameAlone = ({ tournament }) => html`
  <li>
    <a href="/tournaments/${tournament.id}"><bdi>${tournament.name}</bdi></a>
  </li>
`;
