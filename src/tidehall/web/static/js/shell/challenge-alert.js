// A challenge or the offer of a rematch, with its terms and the two answers.

import { useAction } from "../components/action.js";
import { post } from "../lib/api.js";
import { useFetched } from "../lib/fetching.js";
import { formatList, joinWithDots, t, tn } from "../lib/i18n.js";
import { paceInWords, ratedInWords } from "../lib/terms.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";

// It may appear under a finger that is on its way to something else.
const DEAF_MS = 1000;

/** @param {Alert} alert */
export const needsAnswer = ({ kind }) => kind === "challenge" || kind === "offer";

/** @param {Alert} alert */
export function challengeInWords({ kind, game, others, challenger }) {
  const values = { game: game === "flut" ? "Flut!" : "CONFLUX", names: formatList(others) };
  if (kind === "challenge")
    return t("{name} challenges you to {game}", { ...values, name: challenger });
  return tn(
    "{names} offers a rematch in {game}",
    "{names} offer a rematch in {game}",
    others.length,
    values,
  );
}

/** Give it the game's id as its key, so that the next one starts deaf too. @param {{alert: Alert}} props */
export function ChallengeAlert({ alert }) {
  const act = useAction();
  const id = alert.game_id;
  const { card, deaf } = useDeafAtFirst();
  /** @type {FlutView | undefined} */
  const board = useFetched(alert.game === "flut" ? `/games/${id}` : null).data;
  const facts = [
    paceInWords(alert),
    ratedInWords(alert),
    ...(alert.seats > 2 ? [tn("{n} player", "{n} players", alert.seats)] : []),
    ...(board ? [`${board.width}×${board.height}`] : []),
  ];
  /** @param {string} page */
  const link = (page) => (deaf ? { "aria-disabled": true } : { href: `/${page}/${id}` });
  return html`
    <div class="alert challenge-alert" data-kind=${alert.kind} ref=${card}>
      <a class="challenge-text" ...${link("games")}>
        <strong>${challengeInWords(alert)}</strong>
        <small>${joinWithDots(...facts)}</small>
      </a>
      <div class="buttons">
        <a class="button primary" ...${link("join")}>${t("Accept")}</a>
        <button
          type="button"
          class="button"
          disabled=${deaf}
          onClick=${() => act(() => post(`/games/${id}/leave`))}
        >
          ${t("Decline")}
        </button>
      </div>
    </div>
  `;
}

/** It counts from when the card shows. The styles may hide it until a game ends. */
export function useDeafAtFirst() {
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  const [shown, setShown] = useState(false);
  const [deaf, setDeaf] = useState(true);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setShown(contentRect.width > 0));
    if (card.current) observer.observe(card.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (!shown) return setDeaf(true);
    const timer = setTimeout(() => setDeaf(false), DEAF_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return { card, deaf };
}
