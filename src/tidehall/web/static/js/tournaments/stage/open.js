// The big screen while people join.

import { Fit } from "../../big-screen/fit.js";
import { BeTheFirst, Lobby } from "../../big-screen/lobby.js";
import { NameTags } from "../../big-screen/name-tags.js";
import { rulesInBrief, setupInWords } from "../../big-screen/words.js";
import { shownName } from "../../components/player-link.js";
import { club } from "../../lib/house.js";
import { joinWithDots, t, tn } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { dayInWords, kindInWords } from "../words.js";
import { Footnote } from "./footnote.js";
import { playersNeeded } from "./words.js";

/** @param {{tournament: Tournament, invitation: import("../../big-screen/invitation.js").InvitationProps}} props */
export function Open({ tournament, invitation }) {
  const { name, standings, last_round, options } = tournament;
  const game = /** @type {GameKind} */ (tournament.game);
  const rounds = tn("{n} round", "{n} rounds", last_round);
  const tags = standings.map(({ name, number }) => ({
    name: shownName(name),
    key: number,
    colour: number,
  }));
  const membersOnly =
    club.use().sign_up === "invite" ? [t("Only members of this house can join.")] : [];
  return html`
    <${Lobby}
      invitation=${invitation}
      game=${game}
      occasion=${t("Tournament")}
      heading=${html`
        <${Fit} class="tv-tournament-name">
          <h2><bdi>${name}</bdi></h2>
        <//>
      `}
      setup=${joinWithDots(kindInWords(tournament), rounds, setupInWords({ ...options, game }))}
      steps=${[...rulesInBrief(game), formatInWords(tournament)]}
      count=${standings.length}
      tally=${tn("{n} player has joined", "{n} players have joined", standings.length)}
      note=${noteOn(tournament)}
    >
      ${
        tags.length
          ? html`
              <${NameTags} tags=${tags} />
            `
          : html`
              <${BeTheFirst} />
            `
      }
    <//>
    <${Footnote}>${[startInWords(tournament), ...membersOnly].join(" ")}<//>
  `;
}

/** @param {Tournament} tournament */
function formatInWords({ format, legs, seats }) {
  if (format === "league")
    return legs > 1 ? t("Everyone plays everyone twice.") : t("Everyone plays everyone once.");
  return seats > 2
    ? t("Tables of up to {seats}. Nobody is knocked out.", { seats })
    : t("You meet those with similar points. Nobody is knocked out.");
}

/** @param {Tournament} tournament */
function noteOn(tournament) {
  const { next_day, today } = tournament;
  if (next_day && next_day > today)
    return t("The first round begins on {day}.", { day: dayInWords(next_day) });
  const needed = playersNeeded(tournament);
  return needed > 0 && tn("{n} more player is needed.", "{n} more players are needed.", needed);
}

/** @param {Tournament} tournament */
function startInWords({ next_day, today, director }) {
  if (!next_day)
    return t("{name} starts the first round when everyone is in.", { name: shownName(director) });
  return next_day > today
    ? t("It starts by itself on its first day.")
    : t("The first round begins as soon as three have joined.");
}
