// The house's tournaments: the visitor's own, those to join, those running, and past ones.

import { Icon } from "../../components/icons.js";
import { Paged } from "../../components/paged.js";
import { PlayerLink } from "../../components/player-link.js";
import { alerts, house } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { html } from "../../lib/ui.js";
import { Entry } from "./entry.js";
import { isOwn } from "./own.js";
import { NoTournaments } from "./private-house.js";

const POLL_MS = 15_000;
const WINNERS_NAMED = 3;

export default function Tournaments() {
  useTitle(t("Tournaments"));
  // Alerts change when a game online begins or ends.
  const fresh = { poll: POLL_MS, version: `${alerts.use().map(({ kind }) => kind)}` };
  if (!house.public)
    return html`
      <${NoTournaments} />
    `;
  return html`
    <div class="page-heading">
      <h1>${t("Tournaments")}</h1>
      <a class="button primary" href="/new/tournament">
        <${Icon} name="plus" />
        ${t("New tournament")}
      </a>
    </div>
    <div class="scores tournament-lists">
      <div class="column">
        <${Paged}
          ...${fresh}
          path="/tournaments?status=current"
          field="tournaments"
          size=${20}
          empty=${html`
            <${NoneOn} />
          `}
        >
          ${current}
        <//>
      </div>
      <section class="card">
        <h2>${t("Past tournaments")}</h2>
        <${Paged}
          ...${fresh}
          path="/tournaments?status=over"
          field="tournaments"
          empty=${html`
            <p class="hint">${t("Finished tournaments are kept here, with their winners.")}</p>
          `}
        >
          ${past}
        <//>
      </section>
    </div>
  `;
}

/** @param {TournamentSummary[]} all */
function current(all) {
  const others = all.filter((each) => !isOwn(each));
  const groups = [
    { title: t("Your tournaments"), rows: all.filter(isOwn) },
    { title: t("Open to join"), rows: others.filter(({ status }) => status === "open") },
    { title: t("Under way"), rows: others.filter(({ status }) => status === "running") },
  ];
  return groups
    .filter(({ rows }) => rows.length)
    .map(
      ({ title, rows }) => html`
        <section class="card" key=${title}>
          <h2>${title}</h2>
          <ul class="entries">
            ${rows.map(
              (each) => html`
                <${Entry} key=${each.id} tournament=${each} />
              `,
            )}
          </ul>
        </section>
      `,
    );
}

/** @param {TournamentSummary[]} rows */
const past = (rows) => html`
  <ul class="entries">
    ${rows.map(
      (each) => html`
        <${Entry} key=${each.id} tournament=${each}><${Winners} tournament=${each} /><//>
      `,
    )}
  </ul>
`;

/** @param {{tournament: TournamentSummary}} props */
function Winners({ tournament: { winners, called_off } }) {
  if (!winners.length)
    return html`
      <span class="tag">${called_off ? t("Called off") : t("No winner")}</span>
    `;
  return html`
    <span class="tournament-winners">
      <${Icon} name="crown" label=${t("Won by")} />
      <span>
        ${
          winners.length > WINNERS_NAMED
            ? t("{count} joint winners", { count: winners.length })
            : winners.map(
                (name) => html`
                  <${PlayerLink} name=${name} />
                `,
              )
        }
      </span>
    </span>
  `;
}

const NoneOn = () => html`
  <section class="card no-tournament">
    <svg viewBox="0 0 150 84" aria-hidden="true">
      <rect class="step" x="6" y="52" width="44" height="30" rx="4" />
      <rect class="step top" x="53" y="38" width="44" height="44" rx="4" />
      <rect class="step" x="100" y="62" width="44" height="20" rx="4" />
      <path class="crown" d="M62 32l-3-22 9 8 7-13 7 13 9-8-3 22z" />
      <circle data-seat="0" cx="28" cy="40" r="9" />
      <circle data-seat="1" cx="122" cy="50" r="9" />
    </svg>
    <h2>${t("Who is the best here?")}</h2>
    <p>
      ${t("No tournament is on. Anyone can set one up in a minute, for 3 to 64 players: Tidehall pairs the rounds and keeps the standings.")}
    </p>
  </section>
`;
