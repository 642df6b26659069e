// The floating cards for a tournament's game. They are loaded when the first is needed.

import { IconButton } from "../components/icons.js";
import { shownName } from "../components/player-link.js";
import { useAnnounced } from "../lib/announce.js";
import { formatList, t, tn } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { playSound } from "../lib/sounds.js";
import { storedInTab, storeInTab } from "../lib/tab-storage.js";
import { minutesAndSeconds, useNow } from "../lib/time.js";
import { classes, html, useEffect, useState } from "../lib/ui.js";
import { gameOfRound, postInWords } from "./alert-words.js";
import { isAtWork, playingHere } from "./at-work.js";
import { useDeafAtFirst } from "./challenge-alert.js";

const COUNTDOWN_SECONDS = 5;
const BUZZ_MS = [200, 100, 200];
const STAY = "games not to be taken to";
const REMEMBERED = 20;

/** @typedef {{alert: Alert, bare: boolean, edited: Set<Element>}} Props */

/** @param {Props} props */
export const Card = (props) => html`
  <${props.alert.kind === "appointment" ? OthersAreReady : GameIsReady} ...${props} />
`;

/** @returns {string[]} */
const stayingAway = () => storedInTab(STAY) ?? [];

/** The tab goes to the game, but only once, and not if it may be on a big screen. @param {Props} props */
function GameIsReady({ alert, bare, edited }) {
  const [closed, setClosed] = useState(false);
  const [stay, setStay] = useState(stayingAway().includes(alert.game_id));
  const onStay = () => {
    storeInTab(STAY, [...stayingAway(), alert.game_id].slice(-REMEMBERED));
    setStay(true);
  };
  const { card, deaf } = useDeafAtFirst();
  const address = `/games/${alert.game_id}`;
  const seconds = useCountdown(!stay && !bare, edited);
  const now = useNow(1000);
  const against = t("against {names}", { names: formatList(alert.others.map(shownName)) });
  const left = alert.until && minutesAndSeconds((Date.parse(alert.until) - now) / 1000);
  useCall(`${t("Your game is ready")}: ${gameOfRound(alert)}, ${against}.`);
  const going = tn("You go there in {n} second.", "You go there in {n} seconds.", seconds ?? 0);
  useAnnounced(seconds === COUNTDOWN_SECONDS ? going : "");
  useEffect(() => {
    if (seconds !== 0) return;
    onStay();
    navigate(address);
  }, [seconds]);
  const hurry = left
    ? t("You have {time} to get there.", { time: left })
    : t("The clock is running.");
  if (closed && bare) return null;
  return html`
    <aside
      class=${classes("round-alert", playingHere.use() && "beside-a-game")}
      aria-label=${t("Your game is ready")}
      ref=${card}
    >
      <small>${gameOfRound(alert)}</small>
      <strong>${t("Your game is ready")}</strong>
      <span class="round-alert-names">${against}</span>
      ${
        bare &&
        html`
          <${IconButton} icon="close" label=${t("Dismiss")} onClick=${() => setClosed(true)} />
        `
      }
      <p role="timer">${seconds === null ? hurry : going}</p>
      <div class="buttons">
        <a class="button primary" ...${deaf ? { "aria-disabled": true } : { href: address }}>
          ${t("To the game")}
        </a>
        ${
          seconds !== null &&
          html`
            <button type="button" class="button" onClick=${onStay}>${t("Not yet")}</button>
          `
        }
      </div>
      ${
        seconds !== null &&
        html`
          <div class="round-alert-bar" style=${{ "--left": (seconds - 1) / COUNTDOWN_SECONDS }} />
        `
      }
    </aside>
  `;
}

/** Someone wants to play a game by appointment now. @param {{alert: Alert}} props */
function OthersAreReady({ alert }) {
  const [closed, setClosed] = useState(false);
  const names = formatList(alert.present.map(shownName));
  const n = alert.present.length;
  const ready = tn("{names} is ready to play", "{names} are ready to play", n, { names });
  useCall(`${ready}: ${gameOfRound(alert)}.`);
  if (closed) return null;
  return html`
    <aside class="round-alert floating-challenges" aria-label=${ready}>
      <small>${gameOfRound(alert)}</small>
      <strong>${ready}</strong>
      ${
        alert.post &&
        html`
          <span class="quoted-post">${postInWords(alert)}</span>
        `
      }
      <div class="buttons">
        <a class="button primary" href="/games/${alert.game_id}">${t("To the game")}</a>
      </div>
      <${IconButton} icon="close" label=${t("Dismiss")} onClick=${() => setClosed(true)} />
    </aside>
  `;
}

/** @param {string} sentence */
function useCall(sentence) {
  useAnnounced(sentence);
  useEffect(() => {
    playSound("match");
    // A page that has not been touched yet may not vibrate.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, []);
}

/**
 * The seconds left, or null while the tab is hidden or its visitor is at work. Then it starts again.
 * @param {boolean} wanted @param {Set<Element>} edited
 */
function useCountdown(wanted, edited) {
  const mayGo = () => wanted && !document.hidden && !isAtWork(edited);
  const [seconds, setSeconds] = useState(mayGo() ? COUNTDOWN_SECONDS : null);
  useEffect(() => {
    const tick = () =>
      setSeconds((last) => {
        if (!mayGo()) return null;
        return last === null ? COUNTDOWN_SECONDS : Math.max(0, last - 1);
      });
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [wanted]);
  return wanted ? seconds : null;
}
