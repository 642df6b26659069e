// One daily table: its game or, while it is empty, the form that starts one.

import { Failure, Fetched } from "../components/states.js";
import { EmptyTable } from "../flut/daily/empty-table.js";
import { useFetched } from "../lib/fetching.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import GamePage from "./game.js";

/** @param {{number: string}} props */
export default function TablePage({ number }) {
  const fetched = useFetched(`/tables?offset=${Number(number) - 1}&limit=1`);
  /** @param {Api["Tables"]} reply */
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
      <${EmptyTable} number=${table.number} />
    `;
  };
  return html`
    <${Fetched} from=${fetched}>${content}<//>
  `;
}
