// What a tournament is, and how it goes.

import { setupInWords } from "../../big-screen/words.js";
import { Icon } from "../../components/icons.js";
import { PlayerLink } from "../../components/player-link.js";
import { solveTimeInWords } from "../../conflux/terms.js";
import { API } from "../../lib/api.js";
import { joinWithDots, language, t, tn } from "../../lib/i18n.js";
import { duration, paceInWords, ratedInWords } from "../../lib/terms.js";
import { html } from "../../lib/ui.js";
import { kindInWords, tournamentPath } from "../words.js";

/** @param {{tournament: Tournament}} props */
export const Heading = ({ tournament }) => html`
  <header class="tournament-heading">
    <p class="kind">${kindInWords(tournament)}</p>
    <h1><bdi>${tournament.name}</bdi></h1>
    <ul>
      <${Setup} tournament=${tournament} />
      <li>
        <${Icon} name="clock" />
        ${paceInWords(tournament)}
      </li>
      <li>
        <${Icon} name=${tournament.rated ? "chart" : "people"} />
        ${ratedInWords(tournament)}
      </li>
      <li>
        <${Icon} name="person" />
        <span>
          ${t("Director:")}${" "}
          <${PlayerLink} name=${tournament.director} />
        </span>
      </li>
    </ul>
  </header>
`;

/** @param {{tournament: Tournament}} props */
function Setup({ tournament: { game, options, seats } }) {
  const setup = joinWithDots(
    setupInWords({ ...options, game }),
    game === "conflux" ? solveTimeInWords(Number(options.solve_seconds)) : "",
    seats > 2 ? t("Tables of {seats}", { seats }) : "",
  );
  if (!setup) return null;
  return html`
    <li>
      <${Icon} name=${game === "flut" ? "tables" : "quote"} />
      ${setup}
    </li>
  `;
}

/** @param {{tournament: Tournament}} props */
export function About({ tournament }) {
  const { id, game, rounds, called_off, status } = tournament;
  const lines = [formatInWords(tournament), scoringInWords(tournament)];
  if (status !== "over") lines.push(timingInWords(tournament));
  return html`
    <section class="card tournament-about">
      <h2>${t("How it works")}</h2>
      ${lines.map(
        (line) => html`
          <p>${line}</p>
        `,
      )}
      <div class="tools">
        <a class="button quiet" href="/rules/${game}">
          <${Icon} name="book" />
          ${t("Rules")}
        </a>
        ${
          // While it is open, the invitation has this link.
          !called_off &&
          status !== "open" &&
          html`
            <a class="button quiet" href="${tournamentPath(id)}/stage">
              <${Icon} name="play" />
              ${t("Big screen")}
            </a>
          `
        }
        ${
          rounds.length > 0 &&
          html`
            <a
              class="button quiet"
              href="${API}/tournaments/${id}/standings.csv?language=${language()}"
              download
            >
              <${Icon} name="download" />
              ${t("Standings as CSV")}
            </a>
          `
        }
      </div>
    </section>
  `;
}

/** @param {Tournament} tournament */
function formatInWords({ format, legs, status, wanted_rounds, last_round }) {
  if (format === "league")
    return legs === 1 ? t("Everyone plays everyone once.") : t("Everyone plays everyone twice.");
  const length =
    status === "open" && !wanted_rounds
      ? t("The number of rounds depends on how many join.")
      : tn("There is {n} round.", "There are {n} rounds.", last_round);
  return `${length} ${t("In each you meet others with about as many points, and nobody is knocked out.")}`;
}

/** @param {Tournament} tournament */
function scoringInWords({ seats, format }) {
  if (seats > 2)
    return t(
      "First place at a table gives 1 point, last place 0, and the others a share in between.",
    );
  return format === "swiss"
    ? t(
        "A win gives 1 point and a draw ½. Whoever is left without an opponent has a bye, which gives 1.",
      )
    : t("A win gives 1 point and a draw ½.");
}

/** @param {Tournament} tournament */
function timingInWords({ occasion, pace, format, round_days, break_seconds }) {
  if (occasion === "evening")
    return t(
      "Tidehall tells you when your game is ready, and you have five minutes to open it. The break between rounds is {time}.",
      { time: duration(break_seconds) },
    );
  const rhythm = tn("A round begins every day.", "A round begins every {n} days.", round_days);
  if (pace === "live")
    return `${rhythm} ${t("Meet for your game by the round’s last day, or nobody scores unless the director decides otherwise.")}`;
  return format === "swiss"
    ? `${rhythm} ${t("It waits until all games of the round before are over.")}`
    : `${rhythm} ${t("Games that take longer go on beside the new ones.")}`;
}
