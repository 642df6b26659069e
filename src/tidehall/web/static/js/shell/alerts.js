// Telling a player on any page of their other games: one that calls for them, or one that is over.

import { useAction } from "../components/action.js";
import { Dialog, DialogButton } from "../components/dialog.js";
import { Icon, IconButton } from "../components/icons.js";
import { shownName } from "../components/player-link.js";
import { announce, useAnnounced } from "../lib/announce.js";
import { post, remove } from "../lib/api.js";
import { alerts, turns } from "../lib/house.js";
import { formatList, t, tn } from "../lib/i18n.js";
import { pageGame } from "../lib/router.js";
import { signal } from "../lib/signal.js";
import { playSound } from "../lib/sounds.js";
import { storedInTab, storeInTab } from "../lib/tab-storage.js";
import { classes, html, useEffect, useRef, useState } from "../lib/ui.js";
import { ChallengeAlert, challengeInWords, needsAnswer } from "./challenge-alert.js";

const SHOWN = 3;

/** @type {Partial<Record<Alert["kind"], import("../components/icons.js").IconName>>} */
const ICONS = {
  waiting: "globe",
  won: "crown",
  timed_out: "clock",
  declined: "person",
};

const PUT_OFF = "challenges put off";

/** The games whose challenges have been put off, and so are behind the bell. */
const putOff = signal(/** @type {string[]} */ (storedInTab(PUT_OFF) ?? []));

/** @param {Alert} alert */
const isPutOff = (alert) => needsAnswer(alert) && putOff.get().includes(alert.game_id);

/** @param {Alert[]} challenges */
const answerLater = (challenges) => html`
  <${IconButton}
    icon="close"
    label=${t("Answer later")}
    onClick=${() => {
      putOff.set([...alerts.get().filter(isPutOff), ...challenges].map((each) => each.game_id));
      storeInTab(PUT_OFF, putOff.get());
    }}
  />
`;

/** Whether the page is about one game, whose board or buttons the list would move. @param {string} address */
const useIsOfOneGame = (address) => Boolean(pageGame.use()) || address.startsWith("/join/");

/** @param {Alert} alert */
const isUrgent = (alert) =>
  alert.kind === "playing" || (needsAnswer(alert) && alert.pace === "live" && !isPutOff(alert));

/** Whether it tells of something that is over, and goes once it has been seen. @param {Alert} alert */
export const isEnding = (alert) =>
  !needsAnswer(alert) && !["playing", "waiting"].includes(alert.kind);

/** Those that the page itself does not already tell of. @param {string} address */
function useAlerts(address) {
  putOff.use();
  return alerts
    .use()
    .filter(({ game_id }) => !address.includes(game_id))
    .filter(({ kind, follows }) => kind !== "offer" || address !== `/games/${follows}`);
}

/** What cannot wait floats over the page: a live game, or a challenge to one. @param {{address: string}} props */
export function UrgentAlert({ address }) {
  const due = new Set(turns.use().flatMap((turn) => (turn.due ? turn.game_id : [])));
  const all = useAlerts(address);
  const playing = all.filter(({ kind }) => kind === "playing");
  const game = playing.find((each) => due.has(each.game_id)) ?? playing[0];
  useEffect(() => {
    if (game) playSound("match");
  }, [game?.game_id]);
  const summons =
    game && (due.has(game.game_id) ? t("It is your turn in a live game") : inWords(game));
  useAnnounced(summons ?? "");
  useChallengesHeard(all.filter(needsAnswer));
  const challenges = all.filter(needsAnswer).filter(isUrgent);
  return html`
    <div class="urgent-alert">
      ${
        game &&
        html`
          <a class="button primary" href="/games/${game.game_id}">${summons}</a>
        `
      }
      ${
        challenges.length > 0 &&
        html`
          <${FloatingChallenges} challenges=${challenges} />
        `
      }
    </div>
  `;
}

/** The oldest, with a way to the others. @param {{challenges: Alert[]}} props */
function FloatingChallenges({ challenges }) {
  const [first, ...more] = challenges;
  /** @param {() => void} close */
  const dialog = (close) => html`
    <${Dialog} title=${t("Challenges")} onClose=${close}>
      <div class="alerts">${rows(challenges)}</div>
    <//>
  `;
  return html`
    <aside class="floating-challenges" aria-label=${t("Challenges")}>
      ${rows([first])} ${answerLater(challenges)}
      ${
        more.length > 0 &&
        html`
          <${DialogButton} class="button quiet" dialog=${dialog}>
            ${tn("{n} more challenge", "{n} more challenges", more.length)}
          <//>
        `
      }
    </aside>
  `;
}

/** Sound and announce each one once, however many pages are visited. @param {Alert[]} challenges */
function useChallengesHeard(challenges) {
  const heard = useRef(new Set());
  useEffect(() => {
    const unheard = challenges.filter((each) => !heard.current.has(each.game_id));
    if (unheard.length) playSound("match");
    for (const each of unheard) {
      heard.current.add(each.game_id);
      announce(challengeInWords(each));
    }
  }, [challenges.map((each) => each.game_id).join()]);
}

/** The rest stands below the header until it is dealt with. @param {{address: string}} props */
export function Alerts({ address }) {
  const shown = useAlerts(address).filter((each) => !isUrgent(each) && !isPutOff(each));
  const ending = shown.find(isEnding);
  useAnnounced(ending ? inWords(ending) : "");
  if (useIsOfOneGame(address) || !shown.length) return null;
  /** @param {Alert} each */
  const row = (each) =>
    needsAnswer(each)
      ? html`
          <div class="listed-challenge" key=${each.game_id}>
            ${rows([each])} ${answerLater([each])}
          </div>
        `
      : rows([each])[0];
  return html`
    <aside class="alerts" aria-label=${t("Your games")}>${shown.slice(0, SHOWN).map(row)}</aside>
  `;
}

/**
 * Above a board the list would move the board under a finger, so there a bell stands for it.
 * It has the challenges too, which do not float where they would cover a game.
 * On other pages it has the challenges that were put off.
 * @param {{address: string}} props
 */
export function AlertsBell({ address }) {
  const all = useAlerts(address).filter(({ kind }) => kind !== "playing");
  const shown = useIsOfOneGame(address) ? all : all.filter(isPutOff);
  const wanted = shown.length > 0;
  const [open, setOpen] = useState(false);
  useEffect(() => setOpen(false), [address, wanted]);
  if (!wanted) return null;
  const label = tn("News of {n} game", "News of {n} games", shown.length);
  return html`
    <button
      type="button"
      class=${classes("icon-button bell", shown.some(needsAnswer) && "ringing")}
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
      <${needsAnswer(each) ? ChallengeAlert : AlertRow} key=${each.game_id} alert=${each} />
    `,
  );

/** @param {{alert: Alert}} props */
function AlertRow({ alert }) {
  const act = useAction();
  const { kind, game_id: id } = alert;
  const ended = isEnding(alert);
  const dismiss = () => (ended ? remove(`/me/alerts/${id}`) : post(`/games/${id}/leave`));
  return html`
    <div class="alert" data-kind=${kind}>
      <${Icon} name=${ICONS[kind] ?? "flag"} />
      <span>${inWords(alert)}</span>
      <a class="button small" href="/games/${id}">${t("Show")}</a>
      <${IconButton}
        icon="close"
        label=${ended ? t("Dismiss") : t("Stop waiting")}
        onClick=${() => act(dismiss)}
      />
    </div>
  `;
}

/** @param {Alert} alert */
function inWords(alert) {
  const { kind, game, table, others, declined, follows } = alert;
  if (kind === "challenge" || kind === "offer") return challengeInWords(alert);
  const values = {
    game: game === "flut" ? "Flut!" : "CONFLUX",
    names: formatList((kind === "declined" ? declined : others).map(shownName)),
    table: String(table).padStart(2, "0"),
  };
  const n = declined.length;
  return {
    playing: t("Your game with {names} is on.", values),
    waiting: t("You are in the lobby, waiting to play {game}", values),
    won: t("You have won the game at table {table}.", values),
    over: t("The game at table {table} is over.", values),
    timed_out: t("You ran out of time at table {table}.", values),
    called_off: t("The game at table {table} was called off.", values),
    declined: follows
      ? tn("{names} has declined the rematch.", "{names} have declined the rematch.", n, values)
      : tn(
          "{names} has declined your challenge.",
          "{names} have declined your challenge.",
          n,
          values,
        ),
  }[kind];
}
