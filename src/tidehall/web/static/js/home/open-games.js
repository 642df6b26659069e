// The visitor's unfinished games on the home page: those that wait for them, and the others.

import { Fetched } from "../components/states.js";
import { useFetched } from "../lib/fetching.js";
import { alerts, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { GameCard } from "../lobby/game-card.js";
import { isDaily } from "../lobby/summary.js";
import { ChallengeAlert, needsAnswer } from "../shell/challenge-alert.js";

const USUALLY_SHOWN = 6;
/** Only games in which other people wait may take this much room. */
const MOST_SHOWN = 12;

/** @typedef {ReturnType<typeof useOpenGames>} OpenGames */

/**
 * The head of the server's list, so that no game shows while a more urgent one is left out.
 * @param {{poll: number, version: unknown}} fresh
 */
export function useOpenGames(fresh) {
  const fetched = useFetched(me.use() && `/games?order=urgent&limit=${MOST_SHOWN + 1}`, fresh);
  /** @type {Api["OwnGames"]} */
  const { games, awaiting, rounds } = fetched.data ?? { games: [], awaiting: [], rounds: {} };
  const due = games.filter(({ id }) => awaiting.includes(id));
  const pressing = due.filter(({ local }) => !local).length;
  const room = Math.min(Math.max(pressing, USUALLY_SHOWN), MOST_SHOWN);
  return {
    ...fetched,
    rounds,
    due: due.slice(0, room),
    moreAreDue: due.length > room,
    idle: games.slice(due.length, room),
  };
}

/** The shell leaves challenges to this list. @param {{games: OpenGames, onDiscard: () => void}} props */
export function WaitingForYou({ games, onDiscard }) {
  const challenges = alerts.use().filter(needsAnswer);
  if (games.error)
    return html`
      <${Fetched} from=${games} />
    `;
  if (!games.due.length && !challenges.length) return null;
  /** @param {"live" | "daily"} pace */
  const online = (pace) => [
    ...games.due
      .filter((view) => !view.local && isDaily(view) === (pace === "daily"))
      .map(card(games, onDiscard)),
    ...challenges.filter((alert) => alert.pace === pace).map(challenge),
  ];
  const local = games.due.filter((view) => view.local).map(card(games, onDiscard));
  return html`
    <section class="game-list for-you" aria-labelledby="for-you">
      <h2 id="for-you">${t("Waiting for you")}</h2>
      <ul>
        ${[...online("live"), ...online("daily"), ...local]}
      </ul>
      <a href="/games" hidden=${!games.moreAreDue}>${t("More games wait for you")}</a>
    </section>
  `;
}

/** @param {{games: OpenGames, onDiscard: () => void}} props */
export function WaitingForOthers({ games, onDiscard }) {
  // A wait in the lobby is already told of below the header.
  const told = alerts.use().flatMap(({ kind, game_id }) => (kind === "waiting" ? game_id : []));
  const shown = games.idle.filter(({ id }) => !told.includes(id));
  if (!shown.length) return null;
  return html`
    <section class="game-list for-others" aria-labelledby="for-others">
      <h2 id="for-others">${t("Your other games")}</h2>
      <ul>
        ${shown.map(card(games, onDiscard))}
      </ul>
    </section>
  `;
}

/** @param {OpenGames} games @param {() => void} onDiscard */
const card =
  ({ rounds }, onDiscard) =>
  (/** @type {View} */ view) => html`
    <${GameCard} key=${view.id} view=${view} round=${rounds[view.id]} onDiscard=${onDiscard} />
  `;

/** @param {Alert} alert */
const challenge = (alert) => html`
  <li key="challenge ${alert.game_id}" class="own-challenge">
    <${ChallengeAlert} alert=${alert} />
  </li>
`;
