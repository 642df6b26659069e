// A member's wins in tournaments and, more quietly, their second and third places.

import { Icon } from "../components/icons.js";
import { GAME_NAMES } from "../game/heading.js";
import { date, joinWithDots, number, t, tn } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** @param {{player: Api["PlayerPage"]}} props */
export function Podiums({ player: { tournaments, tournaments_won } }) {
  if (!tournaments.length) return null;
  const wins = tournaments.filter(({ place }) => place === 1);
  const others = tournaments.filter(({ place }) => place > 1);
  const earlier = tournaments_won - wins.length;
  return html`
    <section class="card podiums">
      <h2>
        ${wins.length ? tn("{n} tournament won", "{n} tournaments won", tournaments_won) : t("Tournaments")}
      </h2>
      ${
        wins.length > 0 &&
        html`
          <ul class="podiums-wins">
            ${wins.map(win)}
          </ul>
        `
      }
      ${
        earlier > 0 &&
        html`
          <p class="hint">${t("and {count} more", { count: number(earlier) })}</p>
        `
      }
      ${
        others.length > 0 &&
        html`
          <ul class="podiums-others">
            ${others.map(otherPlace)}
          </ul>
        `
      }
    </section>
  `;
}

/** @param {Api["Podium"]} podium */
const win = (podium) => html`
  <li key=${podium.id}>
    <a href="/tournaments/${podium.id}">
      <${Icon} name="crown" />
      <strong><bdi>${podium.name}</bdi></strong>
      <small class="hint">${facts(podium)}</small>
    </a>
  </li>
`;

/** @param {Api["Podium"]} podium */
const otherPlace = (podium) => html`
  <li key=${podium.id}>
    <span>
      ${podium.place === 2 ? t("Second place") : t("Third place")}${" · "}
      <a href="/tournaments/${podium.id}"><bdi>${podium.name}</bdi></a>
    </span>
    <small class="hint">${facts(podium)}</small>
  </li>
`;

/** @param {Api["Podium"]} podium */
const facts = ({ game, players, at, listed }) =>
  joinWithDots(
    GAME_NAMES[/** @type {GameKind} */ (game)],
    tn("{n} player", "{n} players", players),
    date(at),
    ...(listed ? [] : [t("Unlisted, so only you see it here")]),
  );
