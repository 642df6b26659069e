// One daily table. It leads to its game or, while it is empty, has the form that starts one.
// The game of a table by invitation is named only to those who are invited.

import { FetchFailure, Loading } from "../components/states.js";
import { EmptyTable } from "../flut/daily/empty-table.js";
import { KeptTable } from "../flut/daily/kept-table.js";
import { useFetched } from "../lib/fetching.js";
import { navigate } from "../lib/router.js";
import { html, useEffect } from "../lib/ui.js";

const POLL_MS = 3000;

/** @param {{number: string}} props */
export default function TablePage({ number }) {
  const { data, error, reload } = useFetched(`/tables/${Number(number)}`, { poll: POLL_MS });
  /** @type {Api["OneTable"] | undefined} */
  const table = data;
  // The game's own address still leads to it once it has ended, and the table is free again.
  useEffect(() => {
    if (table?.game_id) navigate(`/games/${table.game_id}`, { replace: true });
  }, [table?.game_id]);
  if (error)
    return html`
      <${FetchFailure} error=${error} reload=${reload} />
    `;
  if (table?.waiting && !table.game_id)
    return html`
      <${KeptTable} table=${table} />
    `;
  return table && !table.game_id
    ? html`
        <${EmptyTable} number=${table.number} lastGame=${table.last_game} />
      `
    : html`
        <${Loading} />
      `;
}
