import { remove } from "../api.js";
import { FirstTime } from "../coach/first-time.js";
import { ConfluxPoster, ConfluxThumbnail } from "../conflux/pictures.js";
import { NewPlayersButton } from "../conflux/stage-changes.js";
import { FlutPoster, FlutThumbnail } from "../flut/pictures.js";
import { WithLevel } from "../game/levels.js";
import { OpenRecord } from "../game/opening.js";
import { actingSeat, headline, nameOf, seatedNames, tableName } from "../game/players.js";
import { BOT, person, start } from "../game/starting.js";
import { house, me } from "../house.js";
import { dateAndTime, dollars, dotted, t } from "../i18n.js";
import { AroundTheHouse, Lobby } from "../online/lobby.js";
import { PlayOnline } from "../online/pairing.js";
import { Opener, Question } from "../parts/dialog.js";
import { GAME_NAMES } from "../parts/frame.js";
import { Icon } from "../parts/icons.js";
import { Paged } from "../parts/paged.js";
import { Empty } from "../parts/states.js";
import { PuzzlesButton } from "../puzzles/choice.js";
import { useAction, useFetched } from "../requests.js";
import { useTitle } from "../router.js";
import { classes, html, useState } from "../ui.js";

const POLL_MS = 15_000;

export default function Home() {
  useTitle("");
  const act = useAction();
  const account = me.use();
  const [discards, setDiscards] = useState(0);
  const saved = useFetched(account && "/conflux/saved-game");
  const first = house.public ? "button" : "button primary";
  const friend = house.public ? t("Two at this screen") : t("Play a friend");
  const onDiscard = () => {
    setDiscards(discards + 1);
    saved.reload();
  };
  /** @param {WantedPlayer} opponent */
  const flut = (opponent) => () =>
    act(() => start({ game: "flut", players: [person(0), opponent] }));
  /** @param {WantedPlayer} opponent */
  const conflux = (opponent) => ({ game: "conflux", players: [person(0), opponent] });
  return html`
    <h1>${t("What shall we play?")}</h1>
    ${
      account &&
      html`
        <${Paged}
          version=${discards}
          poll=${house.public ? POLL_MS : 0}
          path="/games?status=open"
          field="games"
          size=${6}
          empty=${null}
        >
          ${(/** @type {View[]} */ games) => html`
            <section class="shelf resume">
              <h2>${t("Resume")}</h2>
              <ul>
                ${games.map(
                  (view) => html`
                    <${Shelved} view=${view} onDiscard=${onDiscard} />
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
        <${Reigning} view=${saved.data.game} />
      `
    }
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
          <${NewPlayersButton} class="button" setup=${conflux(BOT)}>
            <${Icon} name="bot" />
            ${t("Play the computer")}
          <//>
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
          <button class=${first} onClick=${flut(BOT)}>
            <${Icon} name="bot" />
            ${t("Play the computer")}
          </button>
        <//>
        <button class="button" onClick=${flut(person(1))}>
          <${Icon} name="people" />
          ${friend}
        </button>
      <//>
    </div>
    ${
      house.public
        ? html`
            <${AroundTheHouse} />
          `
        : html`
            <${Phones} />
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
    <section class="shelf">
      <div class="shelf-heading">
        ${
          account &&
          html`
            <h2>${t("Finished games")}</h2>
          `
        }
        <${OpenRecord} />
      </div>
      ${
        account &&
        html`
          <${Paged}
            path="/games?status=over"
            field="games"
            size=${6}
            empty=${html`
              <${Empty}>${t("Games that you finish are kept here, move by move.")}<//>
            `}
          >
            ${(/** @type {View[]} */ games) => html`
              <ul>
                ${games.map(
                  (view) => html`
                    <${Shelved} view=${view} />
                  `,
                )}
              </ul>
            `}
          <//>
        `
      }
    </section>
  `;
}

/** @param {{game: GameKind, art: Children, pitch: string, facts: string, children: Children}} props */
const Poster = ({ game, art, pitch, facts, children }) => html`
  <section class="poster card" aria-labelledby="poster-${game}">
    <div class="poster-art ${game}-art" aria-hidden="true">${art}</div>
    <div class="poster-text">
      <div class="poster-title">
        <h2 id="poster-${game}">${GAME_NAMES[game]}</h2>
        <p class="hint">${facts}</p>
      </div>
      <p>${pitch}</p>
      <${FirstTime} game=${game} />
      <div class="buttons">
        ${
          house.public &&
          html`
            <${PlayOnline} game=${game} />
          `
        }${children}
      </div>
      <div class="tools">
        <a class="button quiet" href="/new/${game}">
          <${Icon} name="settings" />
          ${t("Set up a game")}
        </a>
        <a class="button quiet" href="/rules/${game}">
          <${Icon} name="book" />
          ${t("How to play")}
        </a>
        ${
          game === "conflux" &&
          html`
            <${PuzzlesButton} />
          `
        }
      </div>
    </div>
  </section>
`;

const Phones = () => html`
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
function Reigning({ view }) {
  const { seat = 0, total = 0 } = view.champion ?? {};
  const values = { name: nameOf(view, seat), total: dollars(total) };
  return html`
    <a class="reigning" href="/games/${view.id}">
      <${Icon} name="crown" />
      ${t("{name} is CONFLUX champion with {total}, and awaits a challenger.", values)}
    </a>
  `;
}

/** @param {{view: View, onDiscard?: () => void}} props */
function Shelved({ view, onDiscard }) {
  const players = seatedNames(view);
  /** @param {() => void} close */
  const discard = (close) => html`
    <${Question}
      title=${t("Discard this game?")}
      label=${t("Discard")}
      danger
      onClose=${close}
      action=${() => remove(`/games/${view.id}`).then(onDiscard)}
    >
      <p>${t("The game between {players} ends here and counts for nobody.", { players })}</p>
    <//>
  `;
  return html`
    <li class="shelved card">
      <a href="/games/${view.id}">
        <span class="thumbnail ${view.game}-art" aria-hidden="true">
          <${view.game === "flut" ? FlutThumbnail : ConfluxThumbnail} view=${view} />
        </span>
        <span class="shelved-text">
          <strong class=${classes(actingSeat(view) !== undefined && "due")}>
            ${headline(view)}
          </strong>
          <span>
            ${dotted(view.table ? tableName(view.table) : GAME_NAMES[view.game], players)}
          </span>
          <time datetime=${view.changed_at}>${dateAndTime(view.changed_at)}</time>
        </span>
      </a>
      ${
        onDiscard &&
        view.local &&
        html`
          <${Opener}
            class="icon-button"
            aria-label=${t("Discard")}
            title=${t("Discard")}
            dialog=${discard}
          >
            <${Icon} name="bin" />
          <//>
        `
      }
    </li>
  `;
}
