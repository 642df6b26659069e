// The card with the standings, the rounds and the cross-table.

import { Choice } from "../../components/fields.js";
import { t } from "../../lib/i18n.js";
import { useKeptForBack } from "../../lib/kept-for-back.js";
import { html } from "../../lib/ui.js";
import { CrossTable, hasCrossTable } from "./cross-table.js";
import { Rounds } from "./rounds.js";
import { Standings } from "./standings.js";

/** @param {{tournament: Tournament}} props All props go to the part that is shown. */
export function Results(props) {
  const [chosen, choose] = useKeptForBack("results", "standings");
  const options = [
    { value: "standings", label: t("Standings"), Part: Standings },
    { value: "rounds", label: t("Rounds"), Part: Rounds },
    ...(hasCrossTable(props.tournament)
      ? [{ value: "cross-table", label: t("Cross-table"), Part: CrossTable }]
      : []),
  ];
  const { value, label, Part } = options.find((each) => each.value === chosen) ?? options[0];
  return html`
    <section class="card tournament-results">
      <${Choice}
        legend=${t("Results")}
        hideLegend
        options=${options}
        value=${value}
        onChange=${choose}
      />
      <h2 class="visually-hidden">${label}</h2>
      <${Part} ...${props} />
    </section>
  `;
}
