// Everything about a tournament that the house would otherwise suggest.

import { Choice } from "../../components/fields.js";
import { Fetched } from "../../components/states.js";
import { usePhraseSources } from "../../conflux/phrases/choice.js";
import { PhrasePicker, PhrasesField } from "../../conflux/phrases/picker.js";
import { SolveTimeField } from "../../conflux/solve-time.js";
import { BoardFields } from "../../flut/board-fields.js";
import { ClockField, RatedField } from "../../game/terms-fields.js";
import { house } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { html, useState } from "../../lib/ui.js";
import { listingChoice } from "../director-words.js";
import { FormatFields } from "./format-fields.js";
import { Break, Dates } from "./timing-fields.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Chosen} Chosen */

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
  // A program may have set a clock that the form would not offer.
  const [firstClock] = useState(shown.move_seconds);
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
          also=${firstClock}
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
          <p class="hint">${t("Only games with the built-in phrases can be rated.")}</p>
        `
      }
    </div>
    <${Choice}
      ...${listingChoice(draft.listed)}
      onChange=${(/** @type {boolean} */ listed) => change({ listed })}
    />
    <p>
      <button type="button" class="link" onClick=${() => change({ chosen: {} })}>
        ${t("Go back to the suggestion")}
      </button>
    </p>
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
