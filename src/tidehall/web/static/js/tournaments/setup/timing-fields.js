// The fields for when rounds begin: an evening's break, and a season's dates.

import { Choice, Stepper, TextField } from "../../components/fields.js";
import { t } from "../../lib/i18n.js";
import { duration } from "../../lib/terms.js";
import { html, useState } from "../../lib/ui.js";
import { fieldProps } from "./draft.js";

/** @import { Fields } from "./draft.js" */

const BREAK_SECONDS = [30, 60, 120, 300, 600];
// With a limit, browsers take only four digits for the year.
const LATEST_DAY = "2999-12-31";

/** @param {Fields} fields */
export function Break(fields) {
  const offered = [...new Set([...BREAK_SECONDS, fields.shown.break_seconds])].sort(
    (a, b) => a - b,
  );
  return html`
    <div class="break-choice">
      <${Choice}
        legend=${t("Break between rounds")}
        options=${offered.map((value) => ({ value, label: duration(value) }))}
        ...${fieldProps(fields, "break_seconds")}
      />
    </div>
  `;
}

/** @param {Fields & {today: string}} props */
export function Dates({ today, ...fields }) {
  const day = fields.shown.first_day ?? "";
  const starts = [
    { value: true, label: t("On a date") },
    { value: false, label: t("When I start it") },
  ];
  // A date that is half typed is empty too, and its field must stay.
  const [typing, setTyping] = useState(false);
  const dated = Boolean(day) || typing;
  /** @param {boolean} onDate */
  function chooseStart(onDate) {
    setTyping(onDate);
    fields.choose({ first_day: onDate ? undefined : "" });
  }
  /** @param {string} first_day */
  function chooseDay(first_day) {
    setTyping(true);
    fields.choose({ first_day });
  }
  return html`
    <${Choice} legend=${t("It begins")} options=${starts} value=${dated} onChange=${chooseStart} />
    <div class="field-row">
      ${
        dated &&
        html`
          <${TextField}
            type="date"
            label=${t("First day")}
            required
            min=${typing ? today : undefined}
            max=${LATEST_DAY}
            value=${day}
            onChange=${chooseDay}
          />
        `
      }
      <${Stepper}
        label=${t("Days for a round")}
        least=${1}
        most=${60}
        ...${fieldProps(fields, "round_days")}
      />
    </div>
  `;
}
