// Telling a player on any page of their other games: one that calls for them, or one that is over.

import { useAction } from "../components/action.js";
import { Dialog } from "../components/dialog.js";
import { Icon, IconButton } from "../components/icons.js";
import { useAnnounced } from "../lib/announce.js";
import { post, remove } from "../lib/api.js";
import { alerts, turns } from "../lib/house.js";
import { formatList, t, tn } from "../lib/i18n.js";
import { pageGame } from "../lib/router.js";
import { playSound } from "../lib/sounds.js";
import { html, useEffect, useState } from "../lib/ui.js";

const SHOWN = 3;

/** @type {Record<Alert["kind"], import("../components/icons.js").IconName>} */
const ICONS = {
  playing: "play",
  offer: "again",
  waiting: "globe",
  won: "crown",
  over: "flag",
  timed_out: "clock",
  called_off: "flag",
};

/** @param {Alert} alert */
const isUrgent = ({ kind }) => kind === "playing" || kind === "offer";

/** Those that the page itself does not already tell of. @param {string} address */
const useAlerts = (address) =>
  alerts
    .use()
    .filter(({ game_id }) => !address.includes(game_id))
    .filter(({ kind, follows }) => kind !== "offer" || address !== `/games/${follows}`);

/** What cannot wait floats over the page: a live game, or a rematch. @param {{address: string}} props */
export function UrgentAlert({ address }) {
  const due = new Set(turns.use().flatMap((turn) => (turn.due ? turn.game_id : [])));
  const urgent = useAlerts(address).filter(isUrgent);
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
  const shown = useAlerts(address).filter((each) => !isUrgent(each));
  const ending = shown.find(({ kind }) => kind !== "waiting");
  useAnnounced(ending ? inWords(ending) : "");
  if (pageGame.use() || !shown.length) return null;
  return html`
    <aside class="alerts" aria-label=${t("Your games")}>${rows(shown.slice(0, SHOWN))}</aside>
  `;
}

/**
 * Above a board the list would move the board under a finger, so there a bell stands for it.
 * @param {{address: string}} props
 */
export function AlertsBell({ address }) {
  const shown = useAlerts(address).filter((each) => !isUrgent(each));
  const wanted = Boolean(pageGame.use()) && shown.length > 0;
  const [open, setOpen] = useState(false);
  useEffect(() => setOpen(false), [address, wanted]);
  if (!wanted) return null;
  const label = tn("News of {n} game", "News of {n} games", shown.length);
  return html`
    <button
      type="button"
      class="icon-button bell"
      aria-label=${label}
      title=${label}
      aria-haspopup="dialog"
      onClick=${() => setOpen(true)}
    >
      <${Icon} name="bell" />
      <span aria-hidden="true">${shown.length}</span>
    </button>
    ${
      open &&
      html`
        <${Dialog} title=${t("Your games")} onClose=${() => setOpen(false)}>
          <div class="alerts">${rows(shown)}</div>
        <//>
      `
    }
  `;
}

/** @param {Alert[]} shown */
const rows = (shown) =>
  shown.map(
    (each) => html`
      <${AlertRow} key=${each.game_id} alert=${each} />
    `,
  );

/** @param {{alert: Alert}} props */
function AlertRow({ alert }) {
  const act = useAction();
  const { kind, game_id: id } = alert;
  const offer = kind === "offer";
  const ended = !offer && kind !== "waiting";
  const dismissal = ended ? t("Dismiss") : offer ? t("Decline") : t("Stop waiting");
  const dismiss = () => (ended ? remove(`/me/alerts/${id}`) : post(`/games/${id}/leave`));
  return html`
    <div class="alert" data-kind=${kind}>
      <${Icon} name=${ICONS[kind]} />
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
    offer: tn(
      "{names} offers a rematch in {game}",
      "{names} offer a rematch in {game}",
      others.length,
      values,
    ),
    waiting: t("You are in the lobby, waiting to play {game}", values),
    won: t("You have won the game at table {table}.", values),
    over: t("The game at table {table} is over.", values),
    timed_out: t("You ran out of time at table {table}.", values),
    called_off: t("The game at table {table} was called off.", values),
  }[kind];
}
