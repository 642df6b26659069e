// Which game of a tournament this tab is called to, and loading the card that calls.

import { alerts } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { storedInTab, storeInTab } from "../lib/tab-storage.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";

const STAY = "games not to be taken to";
const REMEMBERED = 20;

/** @returns {string[]} */
const stayingAway = () => storedInTab(STAY) ?? [];

/** The tab goes to a game by itself only once. @param {string} id */
function stayAwayFrom(id) {
  if (!stayingAway().includes(id)) storeInTab(STAY, [...stayingAway(), id].slice(-REMEMBERED));
}

/**
 * A game that waits for its player to open it, or an appointment that has started since this tab
 * last heard of it. A tab that is opened during a game is left in peace.
 * @param {string} address
 */
export function useCalledTo(address) {
  const appointments = useRef(new Set()).current;
  const all = alerts.use();
  useEffect(() => {
    for (const { kind, game_id: id, tournament } of all) {
      if (kind === "appointment") appointments.add(id);
      else if (tournament && address === `/games/${id}`) {
        appointments.delete(id);
        stayAwayFrom(id);
      }
    }
  }, [all, address]);
  return all.find(
    ({ kind, paused, awaits_you, game_id: id }) =>
      kind === "playing" &&
      !paused &&
      (awaits_you || appointments.has(id)) &&
      address !== `/games/${id}`,
  );
}

/** @param {{called?: Alert, appointment?: Alert, bare: boolean}} props */
export function RoundAlerts({ called, appointment, bare }) {
  const [cards, setCards] = useState(
    /** @type {typeof import("./round-alert.js") | null | undefined} */ (undefined),
  );
  const [, redraw] = useState({});
  const alert = called ?? appointment;
  useEffect(() => {
    if (alert && !cards) import("./round-alert.js").then(setCards, () => setCards(null));
  }, [alert?.game_id]);
  if (!alert || cards === undefined) return null;
  const id = alert.game_id;
  if (!cards)
    return html`
      <a class="button primary" href="/games/${id}">${t("Your game is ready")}</a>
    `;
  const onStay = () => {
    stayAwayFrom(id);
    redraw({});
  };
  return html`
    <${called ? cards.GameIsReady : cards.OthersAreReady}
      key=${id}
      alert=${alert}
      bare=${bare}
      stay=${bare || stayingAway().includes(id)}
      onStay=${onStay}
    />
  `;
}
