// The evening's scores so far.

import { Ranking } from "../../big-screen/ranking.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { standingRows, teamRows } from "../standings.js";
import { standingColumns } from "../words.js";

/** The winners of the last game are lit. @param {{party: Party, most: number}} props */
export function Standings({ party, most }) {
  const winners = party.on_stage?.winners;
  const rows = standingRows(party).map((row) => ({ ...row, lit: winners?.includes(row.name) }));
  const columns = standingColumns(party);
  return html`
    <${Ranking} title=${t("Standings")} columns=${columns} rows=${rows} most=${most} />
  `;
}

/** @param {{teams: Party["teams"]}} props */
export function TeamScores({ teams }) {
  const rows = teamRows(teams).map((row) => ({
    ...row,
    lit: row.place === 1 && row.scores[0] > 0,
  }));
  return html`
    <${Ranking} title=${t("Teams")} columns=${[t("Wins")]} rows=${rows} most=${rows.length} />
  `;
}
