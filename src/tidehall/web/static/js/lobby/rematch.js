// The buttons after a finished game online: rematch, Winner Continues and scores.

import { useAction } from "../components/action.js";
import { Icon } from "../components/icons.js";
import { useGameRatings } from "../game/members.js";
import { useNextGame } from "../game/next-game.js";
import { goToGame } from "../game/starting.js";
import { useAnnounced } from "../lib/announce.js";
import { post } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { isDaily } from "./summary.js";

/** @param {{view: View}} props */
export function OnlineNextGame({ view }) {
  const act = useAction();
  const next = useNextGame(view);
  const scores = `/scores/${view.game}/${isDaily(view) ? "daily" : "live"}`;
  const played = view.players.some((player) => player.yours);
  const ratings = useGameRatings(view);
  // A party or a tournament decides itself what is played next.
  const rematchable = !view.event && !ratings?.someone_left;
  const scoredPrivately =
    view.players.some(({ bot }) => bot) || (view.game === "conflux" && view.pack);
  const reigns =
    view.game === "conflux" &&
    view.may_continue &&
    view.players[view.winners[0]].yours &&
    (!view.pack || view.pack.by === view.winners[0]);
  /** @param {string} verb @param {object} [body] */
  const openNextGame = (verb, body) => () => act(() => goToGame(`/games/${view.id}/${verb}`, body));
  return html`
    <div class="buttons">
      ${
        next &&
        html`
          <${NextGameOffer} next=${next} played=${played} accept=${openNextGame("rematch")} />
        `
      }
      ${
        reigns &&
        html`
          <button class="button primary" onClick=${openNextGame("continue", { kind: "open" })}>
            <${Icon} name="crown" />
            ${t("Winner stays on")}
          </button>
        `
      }
      ${
        played &&
        next === null &&
        rematchable &&
        html`
          <button class="button ${reigns ? "" : "primary"}" onClick=${openNextGame("rematch")}>
            <${Icon} name="again" />
            ${t("Rematch")}
          </button>
        `
      }
      ${
        view.table &&
        html`
          <a class="button ${played ? "" : "primary"}" href="/tables">${t("To the tables")}</a>
        `
      }
      <a
        class="button"
        href=${view.counted && !scoredPrivately ? scores : `/scores/${view.game}${scoredPrivately ? "/own" : ""}`}
      >
        ${t("Scores")}
      </a>
    </div>
  `;
}

/** @param {{next: View, played: boolean, accept: () => void}} props */
function NextGameOffer({ next, played, accept }) {
  const { id } = next;
  const act = useAction();
  const offer = next.by_name
    ? t("You are offered a rematch.")
    : t("The champion awaits a challenger.");
  useAnnounced(played && next.joinable ? offer : "");
  if (!played || !next.joinable) {
    return html`
      <a class="button primary" href="/games/${id}">
        ${next.players.some(({ yours }) => yours) ? t("To the next game") : t("Watch the next game")}
      </a>
    `;
  }
  return html`
    <p class="notice next-game-offer">${offer}</p>
    <button class="button primary" onClick=${accept}>
      ${next.by_name ? t("Accept the rematch") : t("Challenge again")}
    </button>
    ${
      next.by_name &&
      html`
        <button class="button" onClick=${() => act(() => post(`/games/${id}/leave`))}>
          ${t("Decline")}
        </button>
      `
    }
  `;
}
