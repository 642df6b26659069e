// Telling a player on any page of their other games: one that calls for them, or one that is over.

import { useAction } from "../components/action.js";
import { Dialog, DialogButton } from "../components/dialog.js";
import { Icon, IconButton } from "../components/icons.js";
import { announce, useAnnounced } from "../lib/announce.js";
import { post, remove } from "../lib/api.js";
import { alerts, turns } from "../lib/house.js";
import { t, tn } from "../lib/i18n.js";
import { pageGame } from "../lib/router.js";
import { signal } from "../lib/signal.js";
import { playSound } from "../lib/sounds.js";
import { storedInTab, storeInTab } from "../lib/tab-storage.js";
import { classes, html, useEffect, useRef, useState } from "../lib/ui.js";
import { gameOfRound, inWords } from "./alert-words.js";
import { RoundAlert, useCalledTo } from "./called.js";
import { ChallengeAlert, challengeInWords, needsAnswer } from "./challenge-alert.js";

const SHOWN = 3;

/** @type {Partial<Record<Alert["kind"], import("../components/icons.js").IconName>>} */
const ICONS = {
  waiting: "globe",
  won: "crown",
  timed_out: "clock",
  declined: "person",
  playing: "pause",
  appointment: "people",
};

const PUT_OFF = "alerts put off";

/**
 * The games whose challenges have been put off, and so are behind the bell, or appointments.
 * Each has the id of the post that it showed.
 */
const putOff = signal(/** @type {Record<string, number>} */ (storedInTab(PUT_OFF) ?? {}));

/** @param {Alert} alert */
const isPutOff = (alert) =>
  (needsAnswer(alert) || alert.kind === "appointment") &&
  putOff.get()[alert.game_id] >= (alert.post?.id ?? 0);

/** @param {Alert[]} chosen */
function putOffInTab(chosen) {
  const all = [...alerts.get().filter(isPutOff), ...chosen];
  putOff.set(Object.fromEntries(all.map((each) => [each.game_id, each.post?.id ?? 0])));
  storeInTab(PUT_OFF, putOff.get());
}

/** @param {Alert[]} challenges */
const answerLater = (challenges) => html`
  <${IconButton} icon="close" label=${t("Answer later")} onClick=${() => putOffInTab(challenges)} />
`;

/** Whether the page is about one game, whose board or buttons the list would move. @param {string} address */
const useIsOfOneGame = (address) => Boolean(pageGame.use()) || address.startsWith("/join/");

/** @param {Alert} alert */
const isOn = ({ kind, paused }) => kind === "playing" && !paused;

/** Whether others are ready for a game by appointment, and wait. @param {Alert} alert */
const othersAreReady = ({ kind, awaits_you, present }) =>
  kind === "appointment" && awaits_you && present.length > 0;

/** @param {Alert} alert */
const isUrgent = (alert) =>
  isOn(alert) ||
  othersAreReady(alert) ||
  (needsAnswer(alert) && alert.pace === "live" && !isPutOff(alert));

/** Whether it tells of something that is over, and goes once it has been seen. @param {Alert} alert */
export const isEnding = (alert) =>
  !needsAnswer(alert) && !["playing", "waiting", "appointment"].includes(alert.kind);

/** Those that the page itself does not already tell of. Home lists the challenges. @param {string} address */
const useAlerts = (address) =>
  useAlertsOfOtherGames(address).filter((each) => address !== "/" || !needsAnswer(each));

/** @param {string} address */
function useAlertsOfOtherGames(address) {
  putOff.use();
  return alerts
    .use()
    .filter(({ game_id }) => !address.includes(game_id))
    .filter(({ kind, follows }) => kind !== "offer" || address !== `/games/${follows}`);
}

/**
 * What cannot wait floats over the page: a live game, or a challenge to one.
 * A `bare` page shows only a tournament's call.
 * @param {{address: string, bare?: boolean}} props
 */
export function UrgentAlert({ address, bare = false }) {
  const due = new Set(turns.use().flatMap((turn) => (turn.due ? turn.game_id : [])));
  const called = useCalledTo(address);
  const all = useAlerts(address).filter((each) => !bare && each !== called);
  const call = called ?? all.find(othersAreReady);
  const playing = all.filter(isOn);
  const game = playing.find((each) => due.has(each.game_id)) ?? playing[0];
  useEffect(() => {
    if (game) playSound("match");
  }, [game?.game_id]);
  const summons =
    game && (due.has(game.game_id) ? t("It is your turn in a live game") : inWords(game));
  useAnnounced(summons ?? "");
  useChallengesHeard(useAlertsOfOtherGames(address).filter((each) => !bare && needsAnswer(each)));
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
      ${
        call &&
        html`
          <${RoundAlert} alert=${call} bare=${bare} />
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
  const news = shown.find((each) => each.post || isEnding(each));
  useAnnounced(news ? inWords(news) : "");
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
  const all = useAlerts(address).filter((each) => !isOn(each));
  const ofOneGame = useIsOfOneGame(address);
  const shown = all.filter((each) =>
    isPutOff(each) ? needsAnswer(each) || othersAreReady(each) : ofOneGame,
  );
  const wanted = shown.length > 0;
  const [open, setOpen] = useState(false);
  useEffect(() => setOpen(false), [address, wanted]);
  if (!wanted) return null;
  const ringing = shown.some((each) => needsAnswer(each) || othersAreReady(each));
  const label = tn("News of {n} game", "News of {n} games", shown.length);
  return html`
    <button
      type="button"
      class=${classes("icon-button bell", ringing && "ringing")}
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
  const dismiss = async () => {
    if (kind === "appointment") return putOffInTab([alert]);
    await (kind === "waiting" ? post(`/games/${id}/leave`) : remove(`/me/alerts/${id}`));
  };
  return html`
    <div class="alert" data-kind=${kind}>
      <${Icon} name=${ICONS[kind] ?? "flag"} />
      <span>
        ${inWords(alert)}
        ${
          alert.tournament &&
          html`
            <small>${gameOfRound(alert)}</small>
          `
        }
      </span>
      <a class="button small" href="/games/${id}">${t("Show")}</a>
      ${
        kind !== "playing" &&
        html`
          <${IconButton}
            icon="close"
            label=${kind === "waiting" ? t("Stop waiting") : t("Dismiss")}
            onClick=${() => act(dismiss)}
          />
        `
      }
    </div>
  `;
}
