import { Choice } from "../components/fields.js";
import { t, tn } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

const SECONDS = [10, 20, 30, 60, 120];

/** @param {{value: number, onChange: (seconds: number) => void, hint?: string}} props */
export function SolveTimeField(props) {
  const options = SECONDS.map((value) => ({ value, label: tn("{n} s", "{n} s", value) }));
  return html`
    <${Choice} legend=${t("Time to press SOLVE PUZZLE")} options=${options} ...${props} />
  `;
}
