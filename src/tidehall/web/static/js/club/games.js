// Finding a game, and voiding it.

import { useAction } from "../components/action.js";
import { Paged } from "../components/paged.js";
import { shownName } from "../components/player-link.js";
import { askFirst } from "../components/question.js";
import { Empty } from "../components/states.js";
import { GAME_NAMES } from "../game/heading.js";
import { post } from "../lib/api.js";
import { formatList, joinWithDots, t } from "../lib/i18n.js";
import { when } from "../lib/time.js";
import { html, useState } from "../lib/ui.js";
import { NO_SEARCH, Search } from "./search.js";

/** @param {Api["ListedGame"]} game */
const title = ({ kind, names }) =>
  joinWithDots(
    GAME_NAMES[/** @type {GameKind} */ (kind)] ?? kind,
    formatList(names.map(shownName)),
  );

/** @param {Api["ListedGame"]} game */
const facts = ({ number, status, at, winners }) =>
  joinWithDots(
    t("Game {number}", { number }),
    status === "running" ? t("running") : when(at),
    ...(winners.length ? [t("won by {names}", { names: formatList(winners) })] : []),
  );

export function Games() {
  const act = useAction();
  const [query, setQuery] = useState(NO_SEARCH);
  const [version, setVersion] = useState(0);
  /** @param {Api["ListedGame"]} game */
  const makeVoid = async (game) => {
    const content = html`
      <p>
        <strong>${title(game)}</strong>
        <br />
        ${facts(game)}
      </p>
      <p>
        ${t("It stops if it is running, and counts in no scores or ratings. This cannot be undone.")}
      </p>
    `;
    await askFirst({ title: t("Void this game?"), label: t("Void"), content });
    await post(`/games/${game.id}/void`);
    setVersion((last) => last + 1);
  };
  /** @param {Api["ListedGame"]} game */
  const row = (game) => html`
    <li key=${game.id}>
      <span>
        <a href="/games/${game.id}">${title(game)}</a>
        <small class="hint">${facts(game)}</small>
      </span>
      ${
        game.voided
          ? html`
              <span class="tag">${t("Voided")}</span>
            `
          : html`
              <button class="button small" onClick=${() => act(() => makeVoid(game))}>
                ${t("Void")}
              </button>
            `
      }
    </li>
  `;
  return html`
    <section class="card">
      <h2>${t("Void a game")}</h2>
      <${Search} label=${t("A player, or a game’s number")} onSearch=${setQuery} />
      <${Paged}
        path="/moderation/games?${query}"
        field="games"
        version=${version}
        empty=${html`
          <${Empty}>
            ${query === NO_SEARCH ? t("Nobody has played online yet.") : t("There is no such game.")}
          <//>
        `}
      >
        ${(/** @type {Api["ListedGame"][]} */ games) => html`
          <ul class="entries">
            ${games.map(row)}
          </ul>
        `}
      <//>
    </section>
  `;
}
