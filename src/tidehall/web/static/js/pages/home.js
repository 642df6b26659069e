import { remove } from "../api.js";
import { ConfluxPoster, ConfluxThumbnail } from "../conflux/pictures.js";
import { NewPlayersButton } from "../conflux/stage-changes.js";
import { FlutPoster, FlutThumbnail } from "../flut/pictures.js";
import { OpenRecord } from "../game/opening.js";
import { actingSeat, headline, nameOf, namesOf } from "../game/players.js";
import { BOT, person, start } from "../game/starting.js";
import { dateAndTime, dollars, dotted, t } from "../i18n.js";
import { Opener, Question } from "../parts/dialog.js";
import { GAME_NAMES } from "../parts/frame.js";
import { Icon } from "../parts/icons.js";
import { Paged } from "../parts/paged.js";
import { Empty } from "../parts/states.js";
import { useAction, useFetched } from "../requests.js";
import { useTitle } from "../router.js";
import { classes, html, range, useState } from "../ui.js";

export default function Home() {
  useTitle("");
  const act = useAction();
  const [discards, setDiscards] = useState(0);
  const saved = useFetched("/conflux/saved-game");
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
    <${Paged} key=${discards} path="/games?status=open" field="games" size=${6} empty=${null}>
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
    ${
      saved.data?.game?.may_continue &&
      html`
        <${Reigning} view=${saved.data.game} />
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
        <${NewPlayersButton} class="button primary" setup=${conflux(person(1))}>
          <${Icon} name="people" />
          ${t("Play a friend")}
        <//>
        <${NewPlayersButton} class="button" setup=${conflux(BOT)}>
          <${Icon} name="bot" />
          ${t("Play the computer")}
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
        <button class="button primary" onClick=${flut(BOT)}>
          <${Icon} name="bot" />
          ${t("Play the computer")}
        </button>
        <button class="button" onClick=${flut(person(1))}>
          <${Icon} name="people" />
          ${t("Play a friend")}
        </button>
      <//>
    </div>
    <section class="shelf">
      <div class="shelf-heading">
        <h2>${t("Finished games")}</h2>
        <${OpenRecord} />
      </div>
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
      <div class="buttons">${children}</div>
      <div class="tools">
        <a class="button quiet" href="/new/${game}">
          <${Icon} name="settings" />
          ${t("Set up a game")}
        </a>
        <a class="button quiet" href="/rules/${game}">
          <${Icon} name="book" />
          ${t("How to play")}
        </a>
      </div>
    </div>
  </section>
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
  const players = namesOf(view, range(view.players.length));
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
          <span>${dotted(GAME_NAMES[view.game], players)}</span>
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
