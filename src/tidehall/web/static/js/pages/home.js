import { WelcomeText } from "../account/welcome-text.js";
import { useAction } from "../components/action.js";
import { Icon } from "../components/icons.js";
import { Paged } from "../components/paged.js";
import { NewPlayersButton } from "../conflux/new-players.js";
import { ConfluxPoster } from "../conflux/pictures.js";
import { FlutPoster } from "../flut/pictures.js";
import { WithLevel } from "../game/levels.js";
import { OpenRecord } from "../game/open-record.js";
import { nameOf } from "../game/players.js";
import { BOT, person, start } from "../game/starting.js";
import { useFetched } from "../lib/fetching.js";
import { alerts, house, me } from "../lib/house.js";
import { dollars, t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html, useState } from "../lib/ui.js";
import { GameCard } from "../lobby/game-card.js";
import { Lobby, PublicGames } from "../lobby/lobby.js";
import { Poster } from "../lobby/poster.js";
import { GameNightEntry, useWayBack } from "../party/host/entry.js";
import { FinishedGames } from "../players/finished-games.js";
import { WhoIsHere } from "../players/here.js";
import { TodayOnHome } from "../today/on-home.js";
import { TournamentsOnHome, useNearTournaments } from "../tournaments/setup/on-home.js";

const POLL_MS = 15_000;

export default function Home() {
  useTitle("");
  const act = useAction();
  const account = me.use();
  const [discards, setDiscards] = useState(0);
  // Alerts change when a game online begins or ends.
  const fresh = { poll: POLL_MS, version: `${discards} ${alerts.use().map(({ kind }) => kind)}` };
  const saved = useFetched(account && "/conflux/saved-game", fresh);
  const first = house.public ? "button" : "button primary";
  const friend = house.public ? t("Two at this screen") : t("Play a friend");
  const onDiscard = () => setDiscards(discards + 1);
  /** @param {WantedPlayer} opponent */
  const flut = (opponent) => () =>
    act(() => start({ game: "flut", players: [person(0), opponent] }));
  /** @param {WantedPlayer} opponent */
  const conflux = (opponent) => ({ game: "conflux", players: [person(0), opponent] });
  const wayBack = useWayBack();
  const gameNight = html`
    <${GameNightEntry} wayBack=${wayBack} />
  `;
  const near = useNearTournaments(fresh);
  const tournaments =
    house.public &&
    html`
      <${TournamentsOnHome} near=${near} />
    `;
  return html`
    <h1>${t("What shall we play?")}</h1>
    <${WelcomeText} />
    <${TodayOnHome} />
    <${WhoIsHere} brief />
    ${wayBack && gameNight}
    ${
      account &&
      html`
        <${Paged} ...${fresh} path="/games?status=open" field="games" size=${6} empty=${null}>
          ${(/** @type {View[]} */ games) => html`
            <section class="game-list resume">
              <h2>${t("Resume")}</h2>
              <ul>
                ${games.map(
                  (view) => html`
                    <${GameCard} key=${view.id} view=${view} onDiscard=${onDiscard} />
                  `,
                )}
              </ul>
            </section>
          `}
        <//>
      `
    }
    ${
      saved.data?.game?.may_continue &&
      html`
        <${ChampionLink} view=${saved.data.game} />
      `
    }
    ${near.length > 0 && tournaments}
    ${
      house.public &&
      html`
        <${Lobby} />
      `
    }
    <div class="posters">
      <${Poster}
        game="conflux"
        art=${html`
          <${ConfluxPoster} />
        `}
        facts=${t("2 players · 10 minutes")}
        pitch=${t("Match the money squares from memory, and solve the phrase that hides behind them.")}
      >
        <${NewPlayersButton} class=${first} setup=${conflux(person(1))}>
          <${Icon} name="people" />
          ${friend}
        <//>
        <${WithLevel} game="conflux">
          <${NewPlayersButton} class="button" setup=${conflux(BOT)}>${t("Play the computer")}<//>
        <//>
      <//>
      <${Poster}
        game="flut"
        art=${html`
          <${FlutPoster} />
        `}
        facts=${t("2 to 6 players · 5 minutes and up")}
        pitch=${t("Fill buckets a third at a time, until one spills over and sets off a flood.")}
      >
        <${WithLevel} game="flut">
          <button class=${first} onClick=${flut(BOT)}>${t("Play the computer")}</button>
        <//>
        <button class="button" onClick=${flut(person(1))}>
          <${Icon} name="people" />
          ${friend}
        </button>
      <//>
    </div>
    ${!wayBack && gameNight} ${!near.length && tournaments}
    ${
      house.public
        ? html`
            <${PublicGames} />
          `
        : html`
            <${PhonesHint} />
          `
    }
    ${
      account?.guest &&
      house.public &&
      html`
        <p class="hint">
          <a href="/account">
            ${t("You are a guest. Add a password to keep your name and its games.")}
          </a>
        </p>
      `
    }
    ${
      account
        ? html`
            <${FinishedGames}
              ...${fresh}
              title=${t("Finished games")}
              size=${6}
              empty=${t("Games that you finish are kept here, move by move.")}
            >
              <${OpenRecord} />
            <//>
          `
        : html`
            <div class="game-list-heading"><${OpenRecord} /></div>
          `
    }
  `;
}

const PhonesHint = () => html`
  <details class="phones">
    <summary>${t("Play from phones, or with friends far away")}</summary>
    <p>${t("This private house answers on this computer only. Stop it, and open a public one:")}</p>
    <p><code>tidehall serve --host 0.0.0.0</code></p>
    <p>
      ${t("It prints a QR code that any phone on your network can scan to join. In a checkout, “make serve” does the same.")}
    </p>
  </details>
`;

/** @param {{view: ConfluxView}} props */
function ChampionLink({ view }) {
  const { seat = 0, total = 0 } = view.champion ?? {};
  const values = { name: nameOf(view, seat), total: dollars(total) };
  return html`
    <a class="reigning" href="/games/${view.id}">
      <${Icon} name="crown" />
      ${t("{name} is CONFLUX champion with {total}, and awaits a challenger.", values)}
    </a>
  `;
}
