// A tournament as a row of a list, with the one thing that its reader would do next.

import { ensureName } from "../../account/sign-in.js";
import { useAction } from "../../components/action.js";
import { post } from "../../lib/api.js";
import { date, joinWithDots, t, tn } from "../../lib/i18n.js";
import { navigate } from "../../lib/router.js";
import { html } from "../../lib/ui.js";
import { dayInWords, kindInWords, roundInWords, tournamentPath } from "../words.js";

/** The children take the button's place. @param {{tournament: TournamentSummary, children?: Children}} props */
export const Entry = ({ tournament, children }) => html`
  <li class="tournament-entry">
    <span>
      <a href=${tournamentPath(tournament.id)}><bdi>${tournament.name}</bdi></a>
    </span>
    ${
      children ??
      html`
        <${NextStep} tournament=${tournament} />
      `
    }
    <small class="hint">
      <span>${kindInWords(tournament)}</span>
      <span>${progressInWords(tournament)}</span>
    </small>
  </li>
`;

/** @param {TournamentSummary} tournament */
function progressInWords(tournament) {
  const { status, paused, players, next_day, ended_at } = tournament;
  const count = tn("{n} player", "{n} players", players);
  if (ended_at) return joinWithDots(date(ended_at), count);
  if (status === "running")
    return joinWithDots(paused ? t("Paused") : roundInWords(tournament), count);
  const start = next_day ? t("Begins {day}", { day: dayInWords(next_day) }) : t("Not started yet");
  return joinWithDots(start, count);
}

/** @param {{tournament: TournamentSummary}} props */
function NextStep({ tournament }) {
  const { id, status, you } = tournament;
  const act = useAction();
  // Its page says what happens next, and shows who else has come.
  async function join() {
    await ensureName();
    await post(`/tournaments/${id}/join`);
    navigate(tournamentPath(id));
  }
  if (you.games.length === 1)
    return html`
      <a class="button small primary" href="/games/${you.games[0].id}">${t("To your game")}</a>
    `;
  if (you.games.length)
    return html`
      <a class="button small primary" href=${tournamentPath(id)}>${t("To your games")}</a>
    `;
  if (status === "open" && you.may_join && !you.directs)
    return html`
      <button class="button small primary" onClick=${() => act(join)}>${t("Join")}</button>
    `;
  const label = you.directs
    ? t("You are the director")
    : you.state === "playing"
      ? t("You are in")
      : you.may_join && t("Join late");
  return html`
    <a class="button small" href=${tournamentPath(id)}>${label || t("Watch")}</a>
  `;
}
