// A tournament's big screen.

import { BigScreen, Picture } from "../../big-screen/big-screen.js";
import { useGreeting } from "../../big-screen/greeting.js";
import { Loading } from "../../components/states.js";
import { API } from "../../lib/api.js";
import { useFetched } from "../../lib/fetching.js";
import { house } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { html, useRef } from "../../lib/ui.js";
import { commandsForNetwork } from "../../party/reach.js";
import { useTournament } from "../following.js";
import { Controls } from "./controls.js";
import { Ending } from "./ending.js";
import { useJustEnded, useNewRound, usePlacesBefore } from "./moments.js";
import { Open } from "./open.js";
import { Round } from "./round.js";

const MOST_PLAYERS = 64;

/** @param {{id: string}} props */
export default function TournamentStage({ id }) {
  const { tournament, error, connected, show } = useTournament(id, { brief: true });
  const title = tournament?.name ?? t("Big screen");
  useTitle(title);
  if (!tournament)
    return html`
      <${BigScreen} title=${title} connected=${connected || error?.code === "not_found"}>
        <${NoTournament} error=${error} />
      <//>
    `;
  const controls = html`
    <${Controls} tournament=${tournament} show=${show} />
  `;
  const waitsForDirector =
    tournament.paused || (tournament.status === "open" && !tournament.next_day);
  return html`
    <${BigScreen}
      title=${title}
      game=${tournament.game}
      connected=${connected}
      controls=${tournament.you.may_direct && controls}
      controlsStay=${waitsForDirector && tournament.occasion === "evening"}
    >
      <${Present} key=${tournament.id} tournament=${tournament} connected=${connected} />
    <//>
  `;
}

/** The picture that goes with how the tournament stands. @param {{tournament: Tournament, connected: boolean}} props */
function Present({ tournament, connected }) {
  // After a restart the house may be on another network, and so have another address.
  const about = useFetched("/house", { version: connected }).data ?? house;
  const invitation = {
    ...invitationTo(tournament, about),
    news: useGreeting(tournament.standings),
  };
  const justEnded = useJustEnded(tournament);
  const isNew = useNewRound(tournament);
  const placesBefore = usePlacesBefore(tournament);
  const lastUnfinished = useRef(/** @type {Tournament | undefined} */ (undefined));
  if (tournament.status !== "over") lastUnfinished.current = tournament;

  if (tournament.status === "open")
    return html`
      <${Open} tournament=${tournament} invitation=${invitation} />
    `;
  // What had ended before this page opened is not celebrated again.
  const seenRunning = lastUnfinished.current;
  if (tournament.status === "over" && (tournament.called_off || !justEnded.length))
    return html`
      <${Ending} tournament=${tournament} ceremony=${Boolean(seenRunning)} />
    `;
  // Beside the last board, the standings must not give the podium away.
  const { standings } = seenRunning ?? tournament;
  return html`
    <${Round}
      tournament=${{ ...tournament, standings }}
      invitation=${takesNewcomers(tournament) ? invitation : undefined}
      justEnded=${justEnded}
      isNew=${isNew}
      placesBefore=${placesBefore}
    />
  `;
}

/** The view's `may_join` is about the viewer, who here is usually the director. @param {Tournament} tournament */
const takesNewcomers = ({ format, round, last_round, players }) =>
  format === "swiss" && round < last_round && players < MOST_PLAYERS;

/**
 * @param {Tournament} tournament @param {Api["About"]} about
 * @returns {import("../../big-screen/invitation.js").InvitationProps}
 */
function invitationTo({ id, players }, about) {
  const url = `${about.url}/t/${id}`;
  return {
    url,
    // With `url` in it, the picture is fetched again when the address changes.
    picture: `${API}/tournaments/${id}/invitation.svg?${new URLSearchParams({ url })}`,
    command: commandsForNetwork()[0],
    closed: players >= MOST_PLAYERS ? t("The tournament is full") : undefined,
  };
}

/** @param {{error?: Error & {code?: string}}} props */
function NoTournament({ error }) {
  if (!error)
    return html`
      <${Picture} layout="tv-farewell"><${Loading} /><//>
    `;
  const missing = error.code === "not_found" || !house.public;
  const advice = house.public
    ? t("Check the address, or open the big screen from the tournament’s page.")
    : t("A private house has no tournaments. For an evening with friends, start a party.");
  return html`
    <${Picture} layout="tv-farewell">
      <h2>${missing ? t("No tournament here") : t("That did not work")}</h2>
      <p role="alert">${missing ? advice : error.message}</p>
      <div class="buttons">
        <a class="button primary" href=${house.public ? "/tournaments" : "/new/party"}>
          ${house.public ? t("All tournaments") : t("Start a new party")}
        </a>
      </div>
    <//>
  `;
}
