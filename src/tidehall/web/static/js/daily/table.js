// One table: its game or, while it is empty, the form for whoever sits down first.

import { BoardFields, EmptyBoard } from "../flut/setup.js";
import { tableName } from "../game/players.js";
import { enter } from "../game/starting.js";
import { t, tn } from "../i18n.js";
import GamePage from "../pages/game.js";
import { Form } from "../parts/dialog.js";
import { Stepper } from "../parts/fields.js";
import { Failure, Fetched } from "../parts/states.js";
import { useFetched } from "../requests.js";
import { useTitle } from "../router.js";
import { html, useRef, useState } from "../ui.js";
import { TableBar } from "./desk.js";

/** @param {{number: string}} props */
export default function TablePage({ number }) {
  const fetched = useFetched(`/tables?offset=${Number(number) - 1}&limit=1`);
  /** @param {{tables: Table[]}} reply */
  const content = ({ tables: [table] }) => {
    if (!table)
      return html`
        <${Failure} message=${t("There is no such table.")} />
      `;
    if (table.game_id)
      return html`
        <${GamePage} id=${table.game_id} />
      `;
    return html`
      <${FirstToSit} number=${table.number} />
    `;
  };
  return html`
    <${Fetched} from=${fetched}>${content}<//>
  `;
}

/** @param {{number: number}} props */
function FirstToSit({ number }) {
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
  const sit = () => enter("/games", { game: "flut", pace: "daily", table: number, ...setup });
  return html`
    <${TableBar} number=${number} />
    <h1>${t("This table is empty. You choose the game.")}</h1>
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
