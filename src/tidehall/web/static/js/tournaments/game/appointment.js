// A game of a live season before it starts: its players agree on a time, and say when they are ready.

import { useAction } from "../../components/action.js";
import { Icon } from "../../components/icons.js";
import { Emblem } from "../../game/emblem.js";
import { namesOf, ownSeats, PlayerName } from "../../game/players.js";
import { Tools } from "../../game/tools.js";
import { useAnnounced } from "../../lib/announce.js";
import { post, remove } from "../../lib/api.js";
import { joinWithDots, t, tn } from "../../lib/i18n.js";
import { paceInWords, ratedInWords } from "../../lib/terms.js";
import { timeOfDay } from "../../lib/time.js";
import { html } from "../../lib/ui.js";
import { optionsInWords } from "../../lobby/summary.js";
import { dayInWords } from "../words.js";

/** @typedef {{view: View, accept: (view: View) => void}} Props */

/** Its children are the wall. @param {Props & {place: import("./outlook.js").Place, children: Children}} props */
export function Appointment({ view, accept, place, children }) {
  const seats = [...view.players.keys()];
  const ready = seats.filter((seat) => readyUntil(view, seat));
  const names = namesOf(view, ready);
  const lastDay = place.round?.last_day;
  useAnnounced(
    ready.length
      ? tn("{names} is ready to play", "{names} are ready to play", ready.length, { names })
      : "",
  );
  return html`
    <div class="scores">
      <section class="card appointment">
        <h2>${t("Play when all are ready")}</h2>
        <p class="hint">
          ${joinWithDots(optionsInWords(view), paceInWords(view), ratedInWords(view))}
        </p>
        <ul>
          ${seats.map(
            (seat) => html`
              <li class=${ready.includes(seat) ? "ready" : ""}>
                <${Emblem} seat=${seat} />
                <${PlayerName} view=${view} seat=${seat} />
                <small>${seatInWords(view, seat)}</small>
              </li>
            `,
          )}
        </ul>
        <${Readiness} view=${view} accept=${accept} />
        ${
          lastDay &&
          html`
            <p class="warning">
              <${Icon} name="clock" />
              ${t("Last day: {day}. If the game is not played by then, nobody scores.", { day: dayInWords(lastDay) })}
            </p>
          `
        }
        <${Tools} view=${view} accept=${accept} />
      </section>
      <div class="column">${children}</div>
    </div>
  `;
}

/** @param {View} view @param {number} seat */
const readyUntil = (view, seat) => view.gathering?.ready_until?.[seat];

/** @param {View} view @param {number} seat */
function seatInWords(view, seat) {
  if (readyUntil(view, seat)) return t("ready");
  return view.gathering?.missing.includes(seat) ? t("not ready") : t("resigned");
}

/** @param {Props} props */
function Readiness({ view, accept }) {
  const act = useAction();
  const [seat] = ownSeats(view);
  const until = readyUntil(view, seat);
  if (!until && !view.gathering?.missing.includes(seat)) return null;
  const press = () => (until ? remove : post)(`/games/${view.id}/ready`).then(accept);
  return html`
    <button type="button" class=${until ? "button" : "button primary"} onClick=${() => act(press)}>
      ${until ? t("I am not ready after all") : t("I am ready")}
    </button>
    <p class="hint">
      ${
        until
          ? t(
              "You are ready until {time}. Keep Tidehall open, and it tells you when the game starts.",
              { time: timeOfDay(until) },
            )
          : t("Agree on a time in the chat. The game and its clock start as soon as all are ready.")
      }
    </p>
  `;
}
