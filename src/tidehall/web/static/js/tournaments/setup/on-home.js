// Tournaments on the home page.

import { useFetched } from "../../lib/fetching.js";
import { house } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { Entry } from "./entry.js";
import { isOwn } from "./own.js";

const SHOWN = 3;

/** A season that has started would ask for months. @param {TournamentSummary} tournament */
const invites = ({ you, status, occasion }) =>
  you.may_join && (status === "open" || occasion === "evening");

/**
 * The first few that the visitor plays in, directs or may join.
 * @param {{poll: number, version: unknown}} fresh
 */
export function useNearTournaments(fresh) {
  const fetched = useFetched(house.public ? "/tournaments?limit=6" : null, fresh);
  /** @type {TournamentSummary[]} */
  const current = fetched.data?.tournaments ?? [];
  const near = current
    .filter((each) => isOwn(each) || invites(each))
    .sort((a, b) => Math.sign(b.you.games.length) - Math.sign(a.you.games.length))
    .slice(0, SHOWN);
  return { ...fetched, near };
}

/** @param {{near: TournamentSummary[]}} props */
export const TournamentsOnHome = ({ near }) =>
  near.length > 0 &&
  html`
    <section class="card home-tournaments">
      <h2>${t("Tournaments")}</h2>
      <ul class="entries">
        ${near.map(
          (each) => html`
            <${Entry} key=${each.id} tournament=${each} />
          `,
        )}
      </ul>
    </section>
  `;
