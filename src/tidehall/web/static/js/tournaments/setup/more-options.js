// Everything about a tournament that the house would otherwise suggest.

import { Choice, Stepper, TextField } from "../../components/fields.js";
import { Fetched } from "../../components/states.js";
import { usePhraseSources } from "../../conflux/phrases/choice.js";
import { PhrasePicker, PhrasesField } from "../../conflux/phrases/picker.js";
import { SolveTimeField } from "../../conflux/solve-time.js";
import { BoardFields } from "../../flut/board-fields.js";
import { ClockField, RatedField } from "../../game/terms-fields.js";
import { house } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { duration } from "../../lib/terms.js";
import { html, useState } from "../../lib/ui.js";

const BREAK_SECONDS = [30, 60, 120, 300, 600];
// With a limit, browsers take only four digits for the year.
const LATEST_DAY = "2999-12-31";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Chosen} Chosen */
/** @typedef {{shown: Required<Chosen>, choose: (changes: Chosen) => void}} Fields */

/** @param {Fields} fields @param {keyof Chosen} key */
const fieldProps = ({ shown, choose }, key) => ({
  value: shown[key],
  onChange: (/** @type {unknown} */ value) => choose({ [key]: value }),
});

/** @param {{draft: Draft, plan: import("./draft.js").Plan, change: (changes: Partial<Draft>) => void}} props */
export function MoreOptions({ draft, plan, change }) {
  const given = Object.entries(draft.chosen).filter(([, value]) => value !== undefined);
  // What was chosen shows at once, before the house has answered.
  const shown = { ...plan, ...plan.board, ...Object.fromEntries(given) };
  const choose = (/** @type {Chosen} */ changes) =>
    change({ chosen: { ...draft.chosen, ...changes } });
  /** Its other side must not go on following the suggestion. @param {Chosen} changes */
  const chooseBoard = (changes) => choose({ width: shown.width, height: shown.height, ...changes });
  const fields = { shown, choose };
  const listings = [
    { value: true, label: t("Anyone") },
    { value: false, label: t("By invitation") },
  ];
  return html`
    <${FormatFields} ...${fields} draft=${draft} />
    ${
      draft.occasion === "season"
        ? html`
            <${Dates} ...${fields} today=${plan.today} />
          `
        : html`
            <${Break} ...${fields} />
          `
    }
    ${
      draft.game === "flut"
        ? plan.board &&
          html`
            <${BoardFields} options=${shown} change=${chooseBoard} />
          `
        : html`
            <${Phrases} value=${draft.phrases} change=${change} />
            <${SolveTimeField}
              value=${draft.solve_seconds}
              onChange=${(/** @type {number} */ solve_seconds) => change({ solve_seconds })}
            />
          `
    }
    ${
      plan.pace === "live" &&
      html`
        <${ClockField}
          live
          setup=${{ game: draft.game, clock: shown.move_seconds }}
          change=${(/** @type {{clock: number}} */ { clock }) =>
            choose({ move_seconds: clock === house.move_seconds ? undefined : clock })}
        />
      `
    }
    <div class="field">
      <${RatedField} setup=${draft} change=${change} />
      ${
        draft.game === "conflux" &&
        html`
          <p class="hint">${t("Only games on the built-in phrases can be rated.")}</p>
        `
      }
    </div>
    <${Choice}
      legend=${t("Who may join")}
      options=${listings}
      value=${draft.listed}
      onChange=${(/** @type {boolean} */ listed) => change({ listed })}
      hint=${
        draft.listed
          ? t("It is shown on the home page, and has a link and a QR code.")
          : t("It is found only by its link or its QR code.")
      }
    />
    <p>
      <button type="button" class="link" onClick=${() => change({ chosen: {} })}>
        ${t("Go back to the suggestion")}
      </button>
    </p>
  `;
}

/** @param {Fields & {draft: Draft}} props */
function FormatFields({ draft, ...fields }) {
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

/** @param {Fields} fields */
function Break(fields) {
  const offered = [...new Set([...BREAK_SECONDS, fields.shown.break_seconds])].sort(
    (a, b) => a - b,
  );
  return html`
    <${Choice}
      legend=${t("Break between rounds")}
      options=${offered.map((value) => ({ value, label: duration(value) }))}
      ...${fieldProps(fields, "break_seconds")}
    />
  `;
}

/** @param {Fields & {today: string}} props */
function Dates({ today, ...fields }) {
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

/** @param {{value: Draft["phrases"], change: (changes: Partial<Draft>) => void}} props */
function Phrases({ value, change }) {
  const sources = usePhraseSources();
  if (!value)
    return html`
      <${PhrasesField} />
    `;
  const onChange = (/** @type {PhraseChoice} */ phrases) => change({ phrases });
  /** An owner who steps in does not have the director's packs. @param {PhraseSources} available */
  const picker = (available) =>
    value.pack && !available.packs.some((pack) => pack.id === value.pack)
      ? html`
          <p>
            <bdi>${t("Phrases: {choice}", { choice: value.pack_name ?? "" })}</bdi>
            ${" "}
            <button
              type="button"
              class="link"
              onClick=${() => onChange({ language: value.language })}
            >
              ${t("Choose other phrases")}
            </button>
          </p>
        `
      : html`
          <${PhrasePicker} available=${available} value=${value} onChange=${onChange} />
        `;
  return html`
    <${Fetched} from=${sources}>${picker}<//>
  `;
}
