// A tournament's page, which its players and its director keep open.

import { FetchFailure, Loading } from "../../components/states.js";
import { useReconnectionAnnounced } from "../../lib/announce.js";
import { request } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { html, useMemo, useState } from "../../lib/ui.js";
import { useTournament } from "../following.js";
import { About, Heading } from "./about.js";
import { DirectorPanel } from "./director.js";
import { EntrantDialog } from "./entrant.js";
import { Entrants } from "./entrants.js";
import { entriesByPlayer } from "./entries.js";
import { Invitation } from "./invitation.js";
import { OwnPart } from "./own-part.js";
import { ResultDialog } from "./result-dialog.js";
import { Results } from "./results.js";

/** @import { Acting, Send } from "./types.d.ts" */

/** @param {{id: string}} props */
export default function TournamentPage({ id }) {
  const { tournament, error, connected, show } = useTournament(id);
  useTitle(tournament?.name ?? "");
  useReconnectionAnnounced(connected);
  if (error)
    return html`
      <${FetchFailure} error=${error} reload=${() => location.reload()} />
    `;
  if (!tournament)
    return html`
      <${Loading} />
    `;
  /** @type {Send} */
  const send = (method, path, body) =>
    request(method, `/tournaments/${tournament.id}${path}`, body).then(show);
  return html`
    <${Heading} tournament=${tournament} />
    <${Parts} tournament=${tournament} send=${send} />
    <div class="connection" role="status">
      ${
        !connected &&
        html`
          <p>${t("No connection. Trying again…")}</p>
        `
      }
    </div>
  `;
}

/** @param {Acting} props */
function Parts({ tournament, send }) {
  const entries = useMemo(() => entriesByPlayer(tournament), [tournament]);
  const [steppedIn, setSteppedIn] = useState(false);
  // The dialogs are kept here, by number and id, so that they stay while the lists change.
  const [player, setPlayer] = useState(/** @type {number | null} */ (null));
  const [gameId, setGameId] = useState(/** @type {string | null} */ (null));
  const { you, called_off, status, rounds } = tournament;
  const directing = you.directs || (you.may_direct && steppedIn);
  const shared = { tournament, send, entries, directing };
  const onDecide = directing && !called_off ? setGameId : undefined;
  const director =
    you.may_direct &&
    html`
      <${DirectorPanel} ...${shared} onStepIn=${setSteppedIn} onDecide=${setGameId} />
    `;
  const invitation =
    status === "open" &&
    html`
      <${Invitation} tournament=${tournament} />
    `;
  const about = html`
    <${About} tournament=${tournament} />
  `;
  const results = rounds.length
    ? html`
        <${Results} ...${shared} onPlayer=${setPlayer} onDecide=${onDecide} />
      `
    : html`
        <${Entrants} ...${shared} />
      `;
  // Before the start, the director wants to invite, and everyone else to know how it goes.
  const places = rounds.length
    ? { before: [director], middle: [results], after: [about] }
    : you.directs
      ? { before: [director, invitation], middle: [results, about] }
      : { before: [director], middle: [about, results], after: [invitation] };
  return html`
    <${OwnPart} ...${shared} />
    <div class="tournament-parts">
      ${Object.entries(places).map(
        ([place, parts]) => html`
          <div class=${place}>${parts}</div>
        `,
      )}
    </div>
    ${
      player !== null &&
      html`
        <${EntrantDialog} ...${shared} number=${player} onClose=${() => setPlayer(null)} />
      `
    }
    ${
      gameId &&
      onDecide &&
      html`
        <${ResultDialog} key=${gameId} ...${shared} id=${gameId} onClose=${() => setGameId(null)} />
      `
    }
  `;
}
