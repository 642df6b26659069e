// The fields for who meets whom, and how often.

import { Choice, Stepper } from "../../components/fields.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { fieldProps } from "./draft.js";

/** @import { Chosen, Draft, Fields } from "./draft.js" */

/** @param {Fields & {draft: Draft}} props */
export function FormatFields({ draft, ...fields }) {
  const formats = [
    { value: "swiss", label: t("Swiss") },
    { value: "league", label: t("League") },
  ];
  const swiss = fields.shown.format === "swiss";
  const legs = [
    { value: 1, label: t("Once") },
    { value: 2, label: t("Twice") },
  ];
  // These belong to one format, which must then stay when the number of players changes.
  const within = {
    ...fields,
    choose: (/** @type {Chosen} */ changes) =>
      fields.choose({ format: fields.shown.format, ...changes }),
  };
  return html`
    <${Choice}
      legend=${t("Format")}
      options=${formats}
      ...${fieldProps(fields, "format")}
      hint=${
        swiss
          ? t(
              "A few rounds, each against players with about as many points. Nobody is knocked out, and latecomers can join.",
            )
          : t("Everyone meets everyone, at tables of two. Nobody can join once it has started.")
      }
    />
    ${
      swiss
        ? html`
            <div class="field">
              <div class="field-row">
                <${Stepper}
                  label=${t("Rounds")}
                  least=${1}
                  most=${30}
                  ...${fieldProps(within, "rounds")}
                />
                ${
                  draft.game === "flut" &&
                  html`
                    <${Stepper}
                      label=${t("Players in a game")}
                      least=${2}
                      most=${6}
                      ...${fieldProps(within, "seats")}
                    />
                  `
                }
              </div>
              <p class="hint" hidden=${Boolean(draft.chosen.rounds)}>
                ${t("Unless you change them, the rounds will suit the number who really come.")}
              </p>
            </div>
          `
        : html`
            <${Choice}
              legend=${t("How often everyone meets")}
              options=${legs}
              ...${fieldProps(within, "legs")}
            />
          `
    }
  `;
}
