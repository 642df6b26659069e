// The few questions from which the house suggests a tournament.

import { Choice, inputValue, Stepper, TextField } from "../../components/fields.js";
import { GAME_NAMES } from "../../game/heading.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { mayBeDaily, PLAYERS } from "./draft.js";

const MAX_NAME_LENGTH = 60;

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {{draft: Draft, change: (changes: Partial<Draft>) => void, usualName: string}} props */
export function Questions({ draft, change, usualName }) {
  /** @param {keyof Draft} key */
  const fieldProps = (key) => ({
    value: draft[key],
    onChange: (/** @type {unknown} */ value) => change({ [key]: value }),
  });
  const occasions = [
    { value: "evening", label: t("An evening"), detail: t("All in one go") },
    { value: "season", label: t("A season"), detail: t("Over several weeks") },
  ];
  const games = [
    { value: "conflux", label: GAME_NAMES.conflux, detail: t("Pairs and phrases") },
    { value: "flut", label: GAME_NAMES.flut, detail: t("Buckets and floods") },
  ];
  const paces = [
    { value: "daily", label: t("Daily"), detail: t("One move a day") },
    { value: "live", label: t("Live"), detail: t("When both have time") },
  ];
  const howMany = t("About how many players?");
  return html`
    <${Choice}
      legend=${t("An evening or a season?")}
      options=${occasions}
      ...${fieldProps("occasion")}
    />
    <${Choice} legend=${t("Which game?")} options=${games} ...${fieldProps("game")} />
    ${
      mayBeDaily(draft) &&
      html`
        <${Choice} legend=${t("Daily or live?")} options=${paces} ...${fieldProps("pace")} />
      `
    }
    <div class="head-count">
      <${Stepper} label=${howMany} ...${PLAYERS} ...${fieldProps("players")} />
      <input
        type="range"
        aria-label=${howMany}
        min=${PLAYERS.least}
        max=${PLAYERS.most}
        value=${draft.players}
        data-repeats
        onInput=${(/** @type {Event} */ event) => change({ players: Number(inputValue(event)) })}
      />
    </div>
    <${TextField}
      label=${t("Tournament name")}
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="off"
      placeholder=${usualName}
      ...${fieldProps("name")}
      value=${draft.name ?? usualName}
      onFocus=${(/** @type {{currentTarget: HTMLInputElement}} */ event) =>
        draft.name === null && event.currentTarget.select()}
    />
  `;
}
