// Home answers "what now?": what waits for the visitor, the day's puzzles, then the two games.

import { WelcomeText } from "../account/welcome-text.js";
import { Icon } from "../components/icons.js";
import { Loading } from "../components/states.js";
import { nameOf } from "../game/players.js";
import { useOpenGames, WaitingForOthers, WaitingForYou } from "../home/open-games.js";
import { Poster } from "../home/poster.js";
import { useFetched } from "../lib/fetching.js";
import { alerts, house, me, turns } from "../lib/house.js";
import { dollars, t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html, useRef, useState } from "../lib/ui.js";
import { Lobby, PlayingNow } from "../lobby/lobby.js";
import { GameNightEntry, useWayBack } from "../party/host/entry.js";
import { HereInBrief, useOthersHere } from "../players/here.js";
import { TodayOnHome } from "../today/on-home.js";
import { TournamentsOnHome, useNearTournaments } from "../tournaments/setup/on-home.js";

const POLL_MS = 15_000;

export default function Home() {
  useTitle("");
  const account = me.use();
  const [discards, setDiscards] = useState(0);
  // Alerts change when a game online begins or ends, and turns when someone has moved.
  const due = turns.use().flatMap((turn) => (turn.due ? turn.game_id : []));
  const version = `${discards} ${alerts.use().map(({ kind }) => kind)} ${due}`;
  const fresh = { poll: POLL_MS, version };
  const games = useOpenGames(fresh);
  const saved = useFetched(account && "/conflux/saved-game", fresh);
  const party = useWayBack();
  const tournaments = useNearTournaments(fresh);
  const here = useOthersHere();
  const [sought, setSought] = useState(/** @type {View[]} */ ([]));
  // The page stays hidden until every part knows its size, so that nothing jumps.
  const ready = useRef(false);
  ready.current ||=
    party.known &&
    (!account || [games, saved].every(hasCome)) &&
    (!house.public || [tournaments, here].every(hasCome));

  // Whoever waits for one game is no company in the other.
  const waiting = sought.flatMap(({ players }) => players.map(({ name }) => name));
  const someoneIsFree = here.others.some(
    ({ name, playing }) => !playing && !waiting.includes(name),
  );
  /** @param {GameKind} game */
  const hasCompany = (game) => someoneIsFree || sought.some((view) => view.game === game);
  const onDiscard = () => setDiscards(discards + 1);
  const gameNight = html`
    <${GameNightEntry} wayBack=${party.wayBack} />
  `;
  return html`
    <div class="home">
      ${
        !ready.current &&
        html`
          <${Loading} />
        `
      }
      <h1>${t("What shall we play?")}</h1>
      <${WelcomeText} />
      <${WaitingForYou} games=${games} onDiscard=${onDiscard} />
      ${party.wayBack && gameNight}
      <${TodayOnHome} />
      <div class="posters">
        ${
          /** @type {GameKind[]} */ (["conflux", "flut"]).map(
            (game) => html`
              <${Poster} game=${game} company=${hasCompany(game)} />
            `,
          )
        }
      </div>
      <${HereInBrief} here=${here} />
      <${Lobby} onSought=${setSought} />
      <${TournamentsOnHome} near=${tournaments.near} />
      <${WaitingForOthers} games=${games} onDiscard=${onDiscard} />
      <${ChampionLink} view=${saved.data?.game} />
      <${PlayingNow} />
      ${!party.wayBack && gameNight}
      <div class="home-foot">
        <a class="button quiet" href="/games">
          <${Icon} name="clock" />
          ${t("All your games")}
        </a>
        ${
          account?.guest &&
          house.public &&
          html`
            <a class="button quiet" href="/account">
              <${Icon} name="unlocked" />
              ${t("You are a guest. Add a password to keep your name and its games.")}
            </a>
          `
        }
        <${PhonesHint} />
      </div>
    </div>
  `;
}

/** @param {{data?: unknown, error?: Error}} fetched */
const hasCome = ({ data, error }) => Boolean(data || error);

const PhonesHint = () =>
  !house.public &&
  html`
    <details class="phones">
      <summary>${t("Play from phones, or with friends far away")}</summary>
      <p>
        ${t("This private house answers on this computer only. Stop it, and open a public one:")}
      </p>
      <p><code>tidehall serve --host 0.0.0.0</code></p>
      <p>
        ${t("It prints a QR code that any phone on your network can scan to join. If you started Tidehall with make, use “make serve”.")}
      </p>
    </details>
  `;

/** Whoever won only because the other resigned has nothing to boast of. @param {{view?: ConfluxView}} props */
function ChampionLink({ view }) {
  if (!view?.may_continue || !view.champion?.total) return null;
  const values = { name: nameOf(view, view.champion.seat), total: dollars(view.champion.total) };
  return html`
    <a class="reigning" href="/games/${view.id}">
      <${Icon} name="crown" />
      ${t("{name} is CONFLUX champion with {total}, and awaits a challenger.", values)}
    </a>
  `;
}
