// News: finished games and tournaments, laid out as a newspaper.

import { Icon } from "../components/icons.js";
import { Paged } from "../components/paged.js";
import { namesMembers, PlayerLink, shownName } from "../components/player-link.js";
import { Empty } from "../components/states.js";
import { GAME_NAMES } from "../game/heading.js";
import { house, now } from "../lib/house.js";
import { date, formatList, joinWithDots, t, tn } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { tableName } from "./names.js";
import { headline, namesAt, sentences } from "./stories.js";

/** @typedef {Api["Story"]} Story */
/** @typedef {Api["WonTournament"]} Won */

// After a tournament of draws, everyone has won.
const WINNERS_IN_A_HEADLINE = 3;

/** @param {{ledger: string, size: number}} props */
export const Newspaper = ({ ledger, size }) => html`
  <section class="card newspaper">
    <h2>${t("News")}</h2>
    <p class="dateline">${date(new Date(now()), { dateStyle: "full" })}</p>
    <${Paged}
      path="/flut/news?ledger=${ledger}"
      field=${counted}
      size=${size}
      empty=${html`
        <${Empty}>${t("All quiet at the buckets. Finished games are reported here.")}<//>
      `}
    >
      ${articles(ledger, size)}
    <//>
  </section>
`;

/** Pages are counted in games, but tournaments alone make a page too. @param {Api["News"]} reply */
const counted = ({ news, tournaments = [] }) => (news.length ? news : tournaments.slice(0, 1));

/** @type {(ledger: string, size: number) => (rows: unknown[], offset: number, reply: Api["News"]) => Children} */
const articles =
  (ledger, size) =>
  (_rows, _offset, { news, tournaments = [] }) => {
    const waiting = [...tournaments];
    /** A tournament stands above its last game. @param {string} at */
    const endedSince = (at) =>
      waiting.splice(0, waiting.filter((each) => Date.parse(each.at) >= Date.parse(at)).length);
    const shown = news
      .slice(0, size)
      .flatMap((item) => [...endedSince(item.at).map(tournamentStory), story(item, ledger)]);
    // The reply has one story more if there is a next page, and the rest belong there.
    return news.length > size ? shown : [...shown, ...waiting.map(tournamentStory)];
  };

/** @param {Won} tournament */
function tournamentStory({ id, name, game, at, players, winners }) {
  const names =
    winners.length > WINNERS_IN_A_HEADLINE
      ? tn("{n} player", "{n} players", winners.length)
      : formatList(winners.map(shownName));
  return html`
    <article class="tournament-story">
      <p class="kicker">
        <${Icon} name="crown" />
        ${joinWithDots(date(at), t("Tournament"), GAME_NAMES[/** @type {GameKind} */ (game)])}
      </p>
      <h3>
        <a href="/tournaments/${id}">
          ${tn("{names} wins “{tournament}”", "{names} share the win in “{tournament}”", winners.length, { names, tournament: name })}
        </a>
      </h3>
      <p>${tn("{n} player took part.", "{n} players took part.", players)}</p>
      ${byline(winners)}
    </article>
  `;
}

/** @param {Story} item @param {string} ledger */
function story(item, ledger) {
  const { winners, game_id: id } = item;
  const number = t("No. {number}", { number: item.news_number });
  const size = `${item.width}×${item.height}`;
  return html`
    <article class=${classes(!item.headline && "brief")}>
      <p class="kicker">
        ${joinWithDots(date(item.at), number, ...(item.table ? [tableName(item.table)] : []), size)}
      </p>
      <h3><a href="/games/${id}">${headline(item)}</a></h3>
      ${
        item.facts.length > 0 &&
        html`
          <p>${sentences(item)}</p>
        `
      }
      <p class="small-print">
        ${tn("Worth {n} point.", "Worth {n} points.", item.points[winners[0]])}${" "}
        ${lastPlace(item)}
      </p>
      <div class="story-links">
        ${house.public && namesMembers(ledger) && byline(item.players)}
        <a href="/games/${id}/replay" aria-label=${t("Replay of {game}", { game: number })}>
          ${t("Replay")}
        </a>
      </div>
    </article>
  `;
}

/** Of two players, the loser is the opponent, whom a plain headline has named. @param {Story} item */
function lastPlace(item) {
  if (!item.losers.length) return "";
  const names = namesAt(item, item.losers);
  if (item.players.length > 2) return t("In last place: {names}.", { names });
  return item.headline ? t("The opponent was {names}.", { names }) : "";
}

/** The headline leads to the game, and these lead to its players. @param {string[]} players */
const byline = (players) => html`
  <ul class="byline" aria-label=${t("Players")}>
    ${players.map(
      (name) => html`
        <li><${PlayerLink} name=${name} /></li>
      `,
    )}
  </ul>
`;
