// The director's panel. An owner has it too, once they have stepped in.

import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { AfterEnd, BeforeStart, UnderWay } from "./controls.js";
import { KeptOut, NoShows, Undecided } from "./to-decide.js";
import { nameInText } from "./words.js";

/** @import { Acting, Entries } from "./types.d.ts" */
/** @typedef {Acting & {entries: Entries, onDecide: (gameId: string) => void}} Props */

/** @param {Props & {onStepIn: (open: boolean) => void}} props */
export function DirectorPanel({ onStepIn, ...props }) {
  const { you, director } = props.tournament;
  if (you.directs)
    return html`
      <section class="card director-panel">
        <h2>${t("You are the director")}</h2>
        <${Controls} ...${props} />
      </section>
    `;
  /** @param {Event} event */
  const toggled = ({ target }) => onStepIn(/** @type {HTMLDetailsElement} */ (target).open);
  return html`
    <details class="card director-panel" onToggle=${toggled}>
      <summary>${t("Step in")}</summary>
      <p class="hint">
        ${t("As an owner you can do all that {name} can. It goes into the owners’ log.", { name: nameInText(director) })}
      </p>
      <${Controls} ...${props} />
    </details>
  `;
}

/** @param {Props} props */
function Controls({ tournament, send, entries, onDecide }) {
  const acting = { tournament, send };
  const { status } = tournament;
  return html`
    <div class="controls">
      <${Undecided} tournament=${tournament} onDecide=${onDecide} />
      <${{ open: BeforeStart, running: UnderWay, over: AfterEnd }[status]} ...${acting} />
      <${NoShows} ...${acting} entries=${entries} />
      ${
        status !== "over" &&
        html`
          <${KeptOut} ...${acting} />
        `
      }
    </div>
  `;
}
