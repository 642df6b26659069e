// A game that has not started: who is seated, and how to get the others here.

import { ensureName } from "../account/sign-in.js";
import { useAction } from "../components/action.js";
import { toast } from "../components/toast.js";
import { startConflux } from "../conflux/starting.js";
import { requestAsking } from "../game/asking.js";
import { chosenLevel, WithLevel } from "../game/levels.js";
import { ownSeats, seatedNames } from "../game/players.js";
import { BOT, person, start } from "../game/starting.js";
import { Terms } from "../game/terms.js";
import { useAnnounced } from "../lib/announce.js";
import { formatList, t } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { when } from "../lib/time.js";
import { html } from "../lib/ui.js";
import { refusalInWords } from "./called-off.js";
import { DailyPace } from "./daily-pace.js";
import { Invitation, OfferSeat, tellWhoIsAskedAgain } from "./invitation.js";
import { stopSeeking, useSeekingAgain } from "./pairing.js";
import { awaitedNames, declinedNames, isOwnChallenge, Seats } from "./seats.js";
import { optionsInWords, waitInWords } from "./summary.js";

/** @typedef {{view: View, accept: (view: View) => void}} Props */

/** @param {Props & {children: Children}} props */
export function WaitingRoom({ view, accept, children }) {
  const seated = ownSeats(view).length > 0;
  const heading = waitInWords(view);
  const declined = declinedNames(view).length > 0;
  useAnnounced(`${seatedNames(view)}. ${heading}.`);
  useAnnounced(declined ? refusalInWords(view) : "");
  useSeekingAgain(view);
  const kept = awaitedNames(view);
  return html`
    <div class="scores">
      <section class="card waiting-room">
        <h2>${heading}</h2>
        <p class="hint">${optionsInWords(view)}</p>
        <${Terms} of=${view} />
        <${Seats} view=${view} />
        ${
          view.table &&
          view.joinable &&
          html`
            <${DailyPace} view=${view} />
          `
        }
        ${
          !seated &&
          !view.joinable &&
          html`
            <p class="notice">
              ${t("No seat is free: they are reserved for {names}. You can stay and watch.", { names: formatList(kept) })}
            </p>
          `
        }
        <${Answers} view=${view} accept=${accept} />
        <p class="hint">${whatHappensNext(view)}</p>
        ${
          declined &&
          isOwnChallenge(view) &&
          html`
            <${OfferSeat} view=${view} accept=${accept} />
          `
        }
        ${
          seated &&
          isSeeking(view) &&
          html`
            <${Meanwhile} view=${view} />
          `
        }
      </section>
      <div class="column">
        ${
          seated &&
          !view.by_name &&
          html`
            <${Invitation} view=${view} />
          `
        }
        ${children}
      </div>
    </div>
  `;
}

/** Two who are in the lobby need only each other, so no bot is offered the seat. @param {View} view */
const isSeeking = (view) => view.listed && view.players.length === 2;

/** Sitting down, getting up, and giving the seats to bots. @param {Props} props */
function Answers({ view, accept }) {
  const act = useAction();
  const seated = ownSeats(view).length > 0;
  const alone = view.players.every(
    ({ yours, bot, name }) => yours || name === null || (bot && bot !== "program"),
  );
  const reign = view.game === "conflux" && view.champion;
  const botsMaySit = seated && alone && !isSeeking(view) && !awaitedNames(view).length && !reign;
  /** @param {string} verb @param {object} [body] */
  const ask = (verb, body) =>
    ensureName().then(() => requestAsking("POST", `/games/${view.id}/${verb}`, body));
  /** @param {View} after */
  const satDown = (after) => {
    accept(after);
    tellWhoIsAskedAgain(view, after);
  };
  const sit = () =>
    ask("join?if_there=true").then(satDown, (error) => {
      if (error?.code !== "not_there") throw error;
      navigate(`/join/${view.id}`);
    });
  const addBots = () => ask("bots", { level: chosenLevel(view.game) }).then(accept);
  const leave = async () => {
    stopSeeking();
    await ask("leave");
    navigate(view.table ? "/tables" : "/");
  };
  const leaving = isOwnChallenge(view) ? t("Withdraw the challenge") : t("Leave");
  if (!seated && !view.joinable) return null;
  return html`
    <div class="buttons">
      ${
        view.joinable &&
        html`
          <button class="button primary" onClick=${() => act(sit)}>
            ${view.invited ? t("Accept") : t("Take a seat")}
          </button>
        `
      }
      ${
        botsMaySit &&
        html`
          <${WithLevel} game=${view.game}>
            <button class="button" onClick=${() => act(addBots)}>${t("Add the computer")}</button>
          <//>
        `
      }
      ${
        (seated || view.invited) &&
        html`
          <button class="button" onClick=${() => act(leave)}>
            ${seated ? leaving : t("Decline")}
          </button>
        `
      }
    </div>
  `;
}

/** @param {{view: View}} props */
function Meanwhile({ view }) {
  const act = useAction();
  const play = () => playComputer(view).then(() => toast(stayInLobby()));
  return html`
    <div class="meanwhile">
      <h3>${t("While you wait")}</h3>
      <p class="hint">${stayInLobby()}</p>
      <${WithLevel} game=${view.game}>
        <button class="button primary" onClick=${() => act(play)}>${t("Play the computer")}</button>
      <//>
    </div>
  `;
}

const stayInLobby = () =>
  t("You stay in the lobby while Tidehall is open. We let you know when someone comes.");

/** Start a like game against the computer. The waiting one stays. @param {View} view */
function playComputer(view) {
  const players = [person(0), BOT];
  if (view.game === "conflux") return startConflux({ game: view.game, players });
  const { game, width, height, direction, borders } = view;
  const setup = { game, width, height, direction, borders, players };
  return start(setup);
}

/** @param {View} view */
function whatHappensNext(view) {
  if (view.table) {
    const values = { when: when(view.expires ?? "") };
    return t("If the table does not fill, it is freed {when}.", values);
  }
  const starts = t("The game starts as soon as the seats are full.");
  if (view.by_name) return `${starts} ${t("Whoever has left in the meantime is asked again.")}`;
  if (view.challenger !== null) {
    const expires = t("The challenge expires {when}.", { when: when(view.expires ?? "") });
    const called = t("We let you know on any page of Tidehall.");
    return [starts, ...(ownSeats(view).length ? [called] : []), expires].join(" ");
  }
  // With two seats, the offer of a game meanwhile says this.
  const listed = view.listed && ownSeats(view).length > 0 && view.players.length > 2;
  return listed ? `${starts} ${stayInLobby()}` : starts;
}
