// What a party plays: the fields of a new party, and of the next game.

import { Choice, Stepper } from "../../components/fields.js";
import { SolveTimeField } from "../../conflux/solve-time.js";
import { BoardFields } from "../../flut/board-fields.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

/** It has the options of both games, so that looking at the other one loses nothing. */
export const DEFAULT_SETUP = {
  game: /** @type {GameKind} */ ("conflux"),
  format: /** @type {Party["format"]} */ ("queue"),
  // Twice the rule's time, since players look from the stage down to their phones.
  solve_seconds: 20,
  seats: 2,
  width: 5,
  height: 5,
  direction: "normal",
  borders: true,
};

/** @typedef {typeof DEFAULT_SETUP} Setup */

/** As the API takes it. @param {Setup} setup @param {PhraseChoice} [phrases] */
export function setupRequest(setup, phrases) {
  const { format, game, solve_seconds, seats, width, height, direction, borders } = setup;
  const own =
    game === "flut" ? { seats, width, height, direction, borders } : { solve_seconds, ...phrases };
  return { format, options: { game, ...own } };
}

/**
 * The children are the fields for CONFLUX's phrases.
 * @param {{setup: Setup, change: (changes: Partial<Setup>) => void, children: Children}} props
 */
export function SetupFields({ setup, change, children }) {
  /** @param {keyof Setup} key */
  const fieldProps = (key) => ({
    value: setup[key],
    onChange: (/** @type {unknown} */ value) => change({ [key]: value }),
  });
  const [flut, teams] = [setup.game === "flut", setup.format === "teams"];
  const games = [
    { value: "conflux", label: "CONFLUX" },
    { value: "flut", label: "Flut!" },
  ];
  const formats = [
    { value: "queue", label: t("Winner stays on"), icon: "crown" },
    { value: "teams", label: t("Teams"), icon: "people" },
  ];
  const seats = html`
    <${Stepper}
      label=${teams ? t("Number of teams") : t("Players in a game")}
      least=${2}
      most=${6}
      ...${fieldProps("seats")}
    />
  `;
  const flutFields = html`
    <${BoardFields} options=${setup} change=${change} />
  `;
  const solveTime = html`
    <${SolveTimeField} ...${fieldProps("solve_seconds")} />
  `;
  return html`
    <div class="party-setup">
      <div>
        <${Choice}
          legend=${t("Game")}
          options=${games}
          ...${fieldProps("game")}
          hint=${
            flut
              ? t("Fill buckets and set off floods, with up to six players or teams.")
              : t("Match squares and solve the phrase. Whoever is waiting guesses along.")
          }
        />
        <${Choice}
          legend=${t("Format")}
          options=${formats}
          ...${fieldProps("format")}
          hint=${
            teams
              ? t("Everyone is in a team, whose members take its turns one after another.")
              : t("The winner keeps their seat, and the next in line challenges them.")
          }
        />
        ${flut && seats}
      </div>
      <div class="party-setup-long">${flut ? flutFields : children}</div>
      ${!flut && solveTime}
    </div>
  `;
}
