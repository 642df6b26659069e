// The parts that both games' set-up forms are made of.

import { Choice, NameField } from "../components/fields.js";
import { house, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { html } from "../lib/ui.js";
import { chosenLevel, LevelField } from "./levels.js";
import { defaultName } from "./starting.js";

/**
 * A set-up form's state, which is offered again next time.
 * @template {{game: GameKind}} T
 * @param {T} defaults
 * @returns {[T, (changes: Partial<T>) => void]}
 */
export function useSetup(defaults) {
  const { setups } = preferences.use();
  const setup = { ...defaults, ...setups[defaults.game] };
  const change = (/** @type {Partial<T>} */ changes) =>
    setPreferences({ setups: { ...setups, [defaults.game]: { ...setup, ...changes } } });
  return [setup, change];
}

/**
 * @param {{game: GameKind, seat: number, player: WantedPlayer,
 *   onChange: (player: WantedPlayer) => void, label?: string, local?: boolean, mark?: Children, children?: Children}} props
 */
export function SeatField({
  game,
  seat,
  player,
  onChange,
  label = defaultName(seat),
  local,
  mark,
  children,
}) {
  const kinds = [
    { value: "person", label: t("Person"), icon: "person" },
    { value: "bot", label: t("Computer"), icon: "bot" },
    ...(house.public && !local ? [{ value: "open", label: t("Online"), icon: "globe" }] : []),
  ];
  const nameless = player.kind === "open" && t("Whoever joins");
  const placeholder = (house.public && seat === 0 && !local && me.get()?.name) || label;
  return html`
    <div class="seat-field">
      ${mark}
      ${
        player.kind === "bot"
          ? html`
              <${LevelField}
                label=${t("{seat}: level", { seat: label })}
                value=${player.level ?? chosenLevel(game)}
                onChange=${(/** @type {string} */ level) => onChange({ ...player, level })}
              />
            `
          : html`
              <${NameField}
                label=${t("{seat}: name", { seat: label })}
                hideLabel
                disabled=${Boolean(nameless)}
                placeholder=${nameless || placeholder}
                value=${nameless ? "" : (player.name ?? "")}
                onChange=${(/** @type {string} */ name) => onChange({ ...player, name })}
              />
            `
      }
      <${Choice}
        legend=${t("{seat}: played by", { seat: label })}
        hideLegend
        options=${kinds}
        value=${player.kind}
        onChange=${(/** @type {WantedPlayer["kind"]} */ kind) => onChange({ ...player, kind })}
      />
      ${children}
    </div>
  `;
}

/**
 * Shown once a seat is left open for someone online.
 * @param {{setup: {players: WantedPlayer[], listed: boolean}, change: (to: {listed: boolean}) => void}} props
 */
export function ListingField({ setup, change }) {
  if (!setup.players.some(({ kind }) => kind === "open")) return null;
  const options = [
    { value: true, label: t("Anyone in the lobby") },
    { value: false, label: t("By invitation") },
  ];
  return html`
    <${Choice}
      legend=${t("Who may join")}
      options=${options}
      value=${setup.listed}
      onChange=${(/** @type {boolean} */ listed) => change({ listed })}
    />
  `;
}
