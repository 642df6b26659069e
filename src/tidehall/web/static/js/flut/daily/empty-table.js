// The form with which the first player at a table chooses its game.

import { Stepper } from "../../components/fields.js";
import { Form } from "../../components/form.js";
import { headline } from "../../game/players.js";
import { goToGame } from "../../game/starting.js";
import { useFetched } from "../../lib/fetching.js";
import { t, tn } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { when } from "../../lib/time.js";
import { html, useRef, useState } from "../../lib/ui.js";
import { BoardFields, EmptyBoard } from "../board-fields.js";
import { tableName } from "../names.js";
import { TableBar } from "./menu.js";

/** @param {{number: number, lastGame: View | null}} props */
export function EmptyTable({ number, lastGame }) {
  useTitle(tableName(number));
  const [setup, setSetup] = useState({
    width: 4,
    height: 4,
    direction: "normal",
    borders: true,
    seats: 2,
  });
  /** @param {Partial<typeof setup>} changes */
  const change = (changes) => setSetup({ ...setup, ...changes });
  const query = new URLSearchParams(Object.entries(setup).map(([key, value]) => [key, `${value}`]));
  // The last estimate stays until the next has come, so that the form does not jump.
  const days = useRef(0);
  days.current = useFetched(`/tables/estimate?${query}`).data?.days ?? days.current;
  const sit = () => goToGame("/games", { game: "flut", pace: "daily", table: number, ...setup });
  return html`
    <${TableBar} number=${number} />
    <h1>${t("This table is empty. You choose the game.")}</h1>
    ${
      lastGame &&
      html`
        <${LastGame} view=${lastGame} />
      `
    }
    <div class="setup">
      <div class="card">
        <${Form} label=${t("Sit down")} onSubmit=${sit}>
          <${BoardFields} options=${setup} change=${change}>
            <${Stepper}
              label=${t("Players")}
              least=${2}
              most=${6}
              value=${setup.seats}
              onChange=${(/** @type {number} */ seats) => change({ seats })}
            />
          <//>
          <p class="notice" role="status">
            ${days.current > 0 && tn("Such a game takes about {n} day.", "Such a game takes about {n} days.", days.current)}${" "}
            ${t("It starts when the table is full, and until then you may leave.")}
          </p>
        <//>
      </div>
      <${EmptyBoard} options=${setup} />
    </div>
  `;
}

/** @param {{view: View}} props */
const LastGame = ({ view }) => html`
  <div class="last-game card">
    <p>
      <strong>${headline(view)}</strong>
      <span class="hint">
        ${t("The last game here ended {when}.", { when: when(view.changed_at) })}
      </span>
    </p>
    <a class="button small" href="/games/${view.id}">${t("See the result")}</a>
  </div>
`;
