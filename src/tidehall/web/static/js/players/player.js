// A member's page.

import { BlockButton } from "../account/blocks.js";
import { Icon } from "../components/icons.js";
import { Failure, FetchFailure, Loading } from "../components/states.js";
import { GAME_NAMES } from "../game/heading.js";
import { LadderLink } from "../game/ladder.js";
import { whyProvisional } from "../game/rating.js";
import { gamesIn, leadInWords, usePlayer } from "../game/wins-and-losses.js";
import { house, me } from "../lib/house.js";
import { date, t, tn } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { classes, html } from "../lib/ui.js";
import { ChallengeButton } from "../lobby/challenge.js";
import { FinishedGames } from "./finished-games.js";
import { GameRecord, hasPlayed, NotPlayed } from "./game-record.js";
import { HereDot } from "./here.js";
import { NoMembers } from "./no-members.js";
import { Podiums } from "./podiums.js";

/** @typedef {Api["PlayerPage"]} Player */

const SEAT_COLOURS = 6;
const LONG_NAME = 16;

/** @param {{name: string}} props The name is as the address has it. */
export default function PlayerPage({ name }) {
  return html`
    <${house.public ? Member : NoMembers} name=${decoded(name)} />
  `;
}

/** @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    // Someone has typed a name with a percent sign into the address.
    return part;
  }
}

/** @param {{name: string}} props */
function Member({ name }) {
  const { data, error, reload } = usePlayer(name);
  useTitle(data?.name ?? t("Players"));
  if (error?.code === "not_found")
    return html`
      <${Failure} title=${t("No such player")} message=${error.message}>
        <a class="button primary" href="/players">${t("Find a player")}</a>
      <//>
    `;
  if (error)
    return html`
      <${FetchFailure} error=${error} reload=${reload} />
    `;
  return html`
    <${data ? Profile : Loading} player=${data} />
  `;
}

/** @param {{player: Player}} props */
function Profile({ player }) {
  const ownName = me.use()?.name;
  const own = player.name === ownName;
  const met = player.versus !== null && gamesIn(player.versus) > 0;
  const games = /** @type {GameKind[]} */ (Object.keys(GAME_NAMES));
  const played = games
    .filter((game) => hasPlayed(player, game))
    .sort((one, other) => gamesIn(player.records[other]) - gamesIn(player.records[one]));
  const unplayed = games.filter((game) => !played.includes(game));
  return html`
    <${Heading} player=${player} own=${own} />
    ${
      met &&
      html`
        <${Versus} player=${player} />
      `
    }
    <div class="game-records">
      ${played.map(
        (game) => html`
          <${GameRecord} key=${game} player=${player} game=${game} own=${own} />
        `,
      )}
      ${
        played.some((game) => player.ratings[game].provisional) &&
        html`
          <p class="hint">${whyProvisional()}</p>
        `
      }
      ${
        unplayed.length > 0 &&
        html`
          <${NotPlayed} games=${unplayed} own=${own} />
        `
      }
    </div>
    ${
      own &&
      html`
        <div class="ladder-links">
          ${games.map(
            (game) => html`
              <${LadderLink} key=${game} game=${game} />
            `,
          )}
        </div>
      `
    }
    <${Podiums} player=${player} />
    <${FinishedGames}
      title=${t("Recent games")}
      player=${player.name}
      rivals=${met ? [ownName] : []}
      size=${12}
      empty=${t("Finished games against people online are listed here.")}
    />
  `;
}

/** @param {{player: Player, own: boolean}} props */
function Heading({ player: { name, joined_at, bot, owner, board, can_play }, own }) {
  const letters = [...name];
  const colour = letters.reduce((sum, each) => sum + each.charCodeAt(0), 0) % SEAT_COLOURS;
  /** @param {string} text */
  const tag = (text) => html`
    <span class="tag">${text}</span>
  `;
  return html`
    <div class="profile-heading">
      <span class="monogram" data-seat=${colour} data-letter=${letters[0]} aria-hidden="true" />
      <div class="profile-name">
        <h1 class=${classes(letters.length > LONG_NAME && "long")}><bdi>${name}</bdi></h1>
        <p>
          ${owner && tag(t("Owner"))}${bot && tag(t("bot"))}
          ${!can_play && tag(t("No longer plays here"))}
          <${HereDot} name=${name} />
          ${
            board &&
            html`
              <a class="plays-for" href="/scores/boards">${t("Plays for {board}", { board })}</a>
            `
          }
          <span class="hint">
            ${t("Member since {date}", { date: date(joined_at, { month: "long", year: "numeric" }) })}
          </span>
        </p>
      </div>
      <div class="buttons">
        ${
          own
            ? html`
                <a class="button" href="/account">
                  <${Icon} name="settings" />
                  ${t("Your account")}
                </a>
              `
            : html`
                ${
                  can_play &&
                  html`
                    <${ChallengeButton} name=${name} />
                  `
                }
                <${BlockButton} name=${name} />
              `
        }
      </div>
    </div>
  `;
}

/** The visitor's record against them, in all and in each game. @param {{player: Player}} props */
function Versus({ player: { name, versus, versus_by_game } }) {
  if (!versus || !versus_by_game) return null;
  const played = Object.entries(GAME_NAMES).filter(([game]) => gamesIn(versus_by_game[game]));
  /** @param {string[]} entry */
  const inOneGame = ([game, title]) => html`
    <li>
      <strong>${title}</strong>
      ${` ${leadInWords(versus_by_game[game], name)}`}
    </li>
  `;
  return html`
    <section class="head-to-head">
      <h2>${leadInWords(versus, name)}</h2>
      <ul>
        <li>${tn("{n} game together", "{n} games together", gamesIn(versus))}</li>
        ${
          versus.draws > 0 &&
          html`
            <li>${tn("{n} draw", "{n} draws", versus.draws)}</li>
          `
        }
        ${played.length > 1 && played.map(inOneGame)}
      </ul>
    </section>
  `;
}
