// The evening's scores so far.

import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { Ranking } from "./ranking.js";

/** The winners of the last game are lit. @param {{party: Party, most: number}} props */
export function Standings({ party: { standings, on_stage }, most }) {
  const guessed = standings.some((each) => each.guess_points);
  const rows = standings.map(({ name, place, wins, guess_points }) => ({
    name,
    place,
    scores: guessed ? [wins, guess_points] : [wins],
    lit: on_stage?.winners.includes(name),
  }));
  const columns = guessed ? [t("Wins"), t("Guess points")] : [t("Wins")];
  return html`
    <${Ranking} title=${t("Standings")} columns=${columns} rows=${rows} most=${most} />
  `;
}

/** @param {{teams: Party["teams"]}} props */
export function TeamScores({ teams }) {
  const rows = teams
    .toSorted((a, b) => b.wins - a.wins)
    .map(({ name, wins }) => {
      const place = 1 + teams.filter((other) => other.wins > wins).length;
      return { name, place, scores: [wins], lit: place === 1 && wins > 0 };
    });
  return html`
    <${Ranking} title=${t("Teams")} columns=${[t("Wins")]} rows=${rows} most=${rows.length} />
  `;
}
