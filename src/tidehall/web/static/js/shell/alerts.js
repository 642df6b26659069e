// Telling a player on any page of their other games: one that calls for them, or one that is over.

import { useAction } from "../components/action.js";
import { IconButton } from "../components/icons.js";
import { post, remove } from "../lib/api.js";
import { alerts, turns } from "../lib/house.js";
import { formatList, t } from "../lib/i18n.js";
import { playSound } from "../lib/sounds.js";
import { html, useEffect } from "../lib/ui.js";

const SHOWN = 3;

/** Those that the page itself does not already tell of. @param {string} address */
const useAlerts = (address) =>
  alerts
    .use()
    .filter(({ game_id }) => !address.includes(game_id))
    .filter(({ kind, follows }) => kind !== "offer" || address !== `/games/${follows}`);

/** What cannot wait floats over the page: a live game, or a rematch. @param {{address: string}} props */
export function UrgentAlert({ address }) {
  const due = new Set(turns.use().flatMap((turn) => (turn.due ? turn.game_id : [])));
  const urgent = useAlerts(address).filter(({ kind }) => kind === "playing" || kind === "offer");
  const alert = urgent.find((each) => due.has(each.game_id)) ?? urgent[0];
  useEffect(() => {
    if (alert) playSound("match");
  }, [alert?.game_id]);
  const content = () =>
    alert.kind === "offer"
      ? html`
          <${AlertRow} alert=${alert} />
        `
      : html`
          <a class="button primary" href="/games/${alert.game_id}">
            ${due.has(alert.game_id) ? t("It is your turn in a live game") : inWords(alert)}
          </a>
        `;
  return html`
    <div class="urgent-alert" role="status">${alert && content()}</div>
  `;
}

/** The rest stands below the header until it is dealt with. @param {{address: string}} props */
export function Alerts({ address }) {
  const shown = useAlerts(address).filter(({ kind }) => kind !== "playing" && kind !== "offer");
  if (!shown.length) return null;
  return html`
    <aside class="alerts" aria-label=${t("Your games")}>
      ${shown.slice(0, SHOWN).map(
        (each) => html`
          <${AlertRow} key=${each.game_id} alert=${each} />
        `,
      )}
    </aside>
  `;
}

/** @param {{alert: Alert}} props */
function AlertRow({ alert }) {
  const act = useAction();
  const { kind, game_id: id } = alert;
  const offer = kind === "offer";
  const ended = !offer && kind !== "waiting";
  const dismissal = ended ? t("Dismiss") : offer ? t("Decline") : t("Stop waiting");
  const dismiss = () => (ended ? remove(`/me/alerts/${id}`) : post(`/games/${id}/leave`));
  return html`
    <div class="alert">
      <span>${inWords(alert)}</span>
      <a class="button small ${offer ? "primary" : ""}" href="/${offer ? "join" : "games"}/${id}">
        ${offer ? t("Accept") : t("Show")}
      </a>
      <${IconButton} icon="close" label=${dismissal} onClick=${() => act(dismiss)} />
    </div>
  `;
}

/** @param {Alert} alert */
function inWords({ kind, game, table, others }) {
  const values = {
    game: game === "flut" ? "Flut!" : "CONFLUX",
    names: formatList(others),
    table: String(table).padStart(2, "0"),
  };
  return {
    playing: t("Your game with {names} is on.", values),
    offer: t("A rematch in {game} is offered by {names}.", values),
    waiting: t("You are in the lobby, waiting to play {game}", values),
    won: t("You have won the game at table {table}.", values),
    over: t("The game at table {table} is over.", values),
    timed_out: t("You ran out of time at table {table}.", values),
    called_off: t("The game at table {table} was called off.", values),
  }[kind];
}
