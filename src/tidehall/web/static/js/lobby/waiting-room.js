// A game that has not started: who is seated, and how to get the others here.

import { ensureName } from "../account/sign-in.js";
import { useAction } from "../components/action.js";
import { Copyable } from "../components/copyable.js";
import { Icon } from "../components/icons.js";
import { toast } from "../components/toast.js";
import { startConflux } from "../conflux/starting.js";
import { requestAsking } from "../game/asking.js";
import { Emblem } from "../game/emblem.js";
import { chosenLevel, WithLevel } from "../game/levels.js";
import { ownSeats, PlayerName, seatedNames } from "../game/players.js";
import { BOT, person, start } from "../game/starting.js";
import { useAnnounced } from "../lib/announce.js";
import { API } from "../lib/api.js";
import { house } from "../lib/house.js";
import { dollars, t, tn } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { when } from "../lib/time.js";
import { classes, html } from "../lib/ui.js";
import { DailyPace } from "./daily-pace.js";
import { stopSeeking, useSeekingAgain } from "./pairing.js";
import { optionsInWords } from "./summary.js";

/** @param {{view: View, accept: (view: View) => void, children: Children}} props */
export function WaitingRoom({ view, accept, children }) {
  const act = useAction();
  const seated = ownSeats(view).length > 0;
  const open = view.players.filter((player) => player.name === null).length;
  const alone = view.players.every(
    ({ yours, bot, name }) => yours || name === null || (bot && bot !== "program"),
  );
  const heading = view.by_name
    ? t("A rematch is on offer")
    : tn("Waiting for {n} more player", "Waiting for {n} more players", open);
  useAnnounced(`${seatedNames(view)}. ${heading}.`);
  const champion = view.game === "conflux" ? view.champion : null;
  /** @param {string} verb @param {object} [body] */
  const ask = (verb, body) =>
    ensureName().then(() => requestAsking("POST", `/games/${view.id}/${verb}`, body));
  const sit = () =>
    ask("join?if_there=true").then(accept, (error) => {
      if (error?.code !== "not_there") throw error;
      navigate(`/join/${view.id}`);
    });
  const addBots = () => ask("bots", { level: chosenLevel(view.game) }).then(accept);
  const leave = async () => {
    stopSeeking();
    await ask("leave");
    navigate(view.table ? "/tables" : "/");
  };
  // Two who are in the lobby need only each other, so there is no reason to give the seat to a bot.
  const seeking = view.listed && view.players.length === 2;
  useSeekingAgain(view);
  return html`
    <div class="scores">
      <section class="card">
        <h2>${heading}</h2>
        <p class="hint">${optionsInWords(view)}</p>
        <ul class="seated">
          ${view.players.map(
            (player, seat) => html`
              <li class=${classes(player.name === null && "open")}>
                ${
                  view.game === "flut" &&
                  html`
                    <${Emblem} seat=${seat} />
                  `
                }
                <${PlayerName} view=${view} seat=${seat} />
                ${
                  champion?.seat === seat &&
                  html`
                    <span class="tag">
                      ${t("champion, {total}", { total: dollars(champion.total) })}
                    </span>
                  `
                }
                ${
                  player.yours &&
                  html`
                    <span class="tag">${t("you")}</span>
                  `
                }
              </li>
            `,
          )}
        </ul>
        ${
          view.table &&
          view.joinable &&
          html`
            <${DailyPace} view=${view} />
          `
        }
        <div class="buttons">
          ${
            view.joinable &&
            html`
              <button class="button primary" onClick=${() => act(sit)}>${t("Take a seat")}</button>
            `
          }
          ${
            seated &&
            alone &&
            !seeking &&
            !view.by_name &&
            !champion &&
            html`
              <${WithLevel} game=${view.game}>
                <button class="button" onClick=${() => act(addBots)}>
                  <${Icon} name="bot" />
                  ${t("Fill the seats with bots")}
                </button>
              <//>
            `
          }
          ${
            (seated || (view.by_name && view.joinable)) &&
            html`
              <button class="button" onClick=${() => act(leave)}>
                ${seated ? t("Leave") : t("Decline")}
              </button>
            `
          }
        </div>
        <p class="hint">${whatHappensNext(view)}</p>
        ${
          seated &&
          seeking &&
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
            <section class="card invitation">
              <h2>${t("Invite someone")}</h2>
              <img
                src="${API}/games/${view.id}/invitation.svg"
                alt=${t("The invitation as a QR code")}
              />
              <${Copyable}
                label=${t("This link leads straight to a seat")}
                text="${house.url}/join/${view.id}"
              />
            </section>
          `
        }
        ${children}
      </div>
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
        <button class="button primary" onClick=${() => act(play)}>
          <${Icon} name="bot" />
          ${t("Play the computer")}
        </button>
      <//>
    </div>
  `;
}

const stayInLobby = () =>
  t("You stay in the lobby while Tidehall is open, and are called when someone comes.");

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
  const starts = t(
    "The game starts as soon as the seats are full, with {seconds} seconds for each move.",
    { seconds: house.move_seconds },
  );
  if (view.by_name) return `${starts} ${t("Whoever has left in the meantime is asked again.")}`;
  // With two seats, the offer of a game meanwhile says this.
  const listed = view.listed && ownSeats(view).length > 0 && view.players.length > 2;
  return listed ? `${starts} ${stayInLobby()}` : starts;
}
