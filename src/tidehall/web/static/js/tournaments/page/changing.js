// What a director can still change once a tournament has started.

import { ConfirmDialog } from "../../components/dialog.js";
import { Choice, inputValue, Stepper, TextField } from "../../components/fields.js";
import { t } from "../../lib/i18n.js";
import { duration } from "../../lib/terms.js";
import { html, useState } from "../../lib/ui.js";
import { listingChoice } from "../director-words.js";

/** @import { Acting } from "./types.d.ts" */
/** @typedef {{name?: string, listed?: boolean, rounds?: number, break_seconds?: number, next_day?: string}} Changes */

const MAX_NAME_LENGTH = 60;
const MOST_ROUNDS = 30;
const BREAKS = [10, 30, 60, 120, 300, 600, 900, 1800];

/** @param {Acting & {onClose: () => void}} props */
export function ChangeDialog({ tournament, send, onClose }) {
  // Only what was touched is sent, so that it undoes nothing that has happened meanwhile.
  const [changes, setChanges] = useState(/** @type {Changes} */ ({}));
  /** @param {Changes} more */
  const change = (more) => setChanges((last) => ({ ...last, ...more }));
  const { status, format, occasion, round, last_round, today } = tournament;
  const { name, listed, rounds, break_seconds, next_day } = {
    ...tournament,
    rounds: last_round,
    ...changes,
  };
  const running = status === "running";
  const breaks = [...new Set([...BREAKS, break_seconds])].toSorted((a, b) => a - b);
  // It may have ended while the dialog was open.
  const save = () =>
    send("PATCH", "", running ? changes : { name: changes.name, listed: changes.listed });
  return html`
    <${ConfirmDialog}
      title=${t("Change the tournament")}
      label=${t("Save")}
      action=${save}
      onClose=${onClose}
    >
      <${TextField}
        label=${t("Name")}
        required
        dir="auto"
        maxlength=${MAX_NAME_LENGTH}
        value=${name}
        onChange=${(/** @type {string} */ name) => change({ name })}
      />
      ${
        running &&
        format === "swiss" &&
        // Going down to the present round would end it. Finishing does that, and asks first.
        html`
          <${Stepper}
            label=${t("Rounds")}
            value=${rounds}
            least=${Math.min(round + 1, last_round)}
            most=${MOST_ROUNDS}
            onChange=${(/** @type {number} */ rounds) => change({ rounds })}
          />
        `
      }
      ${
        running &&
        occasion === "evening" &&
        html`
          <label class="field">
            <span class="label">${t("Break between rounds")}</span>
            <select
              value=${break_seconds}
              onChange=${(/** @type {Event} */ event) => change({ break_seconds: Number(inputValue(event)) })}
            >
              ${breaks.map(
                (seconds) => html`
                  <option value=${seconds}>${duration(seconds)}</option>
                `,
              )}
            </select>
          </label>
        `
      }
      ${
        running &&
        occasion === "season" &&
        html`
          <${TextField}
            type="date"
            label=${round < rounds ? t("Round {round} begins on", { round: round + 1 }) : t("The day after the last round")}
            required
            min=${changes.next_day && today}
            value=${next_day}
            onChange=${(/** @type {string} */ next_day) => change({ next_day })}
          />
          <p class=${changes.next_day === today ? "notice" : "hint"}>
            ${
              changes.next_day === today
                ? t(
                    "That is today: this round’s time ends at once, and live games that have not begun count as not played.",
                  )
                : t("This round ends the day before, and later rounds move along with it.")
            }
          </p>
        `
      }
      <${Choice}
        ...${listingChoice(listed)}
        onChange=${(/** @type {boolean} */ listed) => change({ listed })}
      />
    <//>
  `;
}
