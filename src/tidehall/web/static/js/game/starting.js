// Starting games, and the seats of a set-up form.

import { post } from "../api.js";
import { house, me } from "../house.js";
import { t } from "../i18n.js";
import { Choice, NameField } from "../parts/fields.js";
import { ensureName } from "../people/entrance.js";
import { prefer, preferences } from "../preferences.js";
import { chosenPuzzles } from "../puzzles/choice.js";
import { navigate } from "../router.js";
import { html } from "../ui.js";
import { chosenLevel, LevelField } from "./levels.js";

/** Ask the house for a game, and go there. @param {string} path @param {object} [body] */
export async function enter(path, body) {
  await ensureName();
  navigate(`/games/${(await post(path, body)).id}`);
}

/** @param {number} seat */
const unnamed = (seat) => t("Player {number}", { number: seat + 1 });

/** Someone at this screen, under the name last used. @param {number} index @returns {WantedPlayer} */
export function person(index) {
  const { names } = preferences.get();
  // In a public house the first is the account, which `start` knows once it has asked.
  const known = house.public ? ["", ...names.filter((name) => name !== me.get()?.name)] : names;
  return { kind: "person", name: known[index] ?? "" };
}

/** @type {WantedPlayer} */
export const OPEN = { kind: "open" };

/** @type {WantedPlayer} */
export const BOT = { kind: "bot" };

/** @param {(string | null | undefined)[]} names The people at this screen, to offer next time. */
export function rememberNames(names) {
  const standIns = [0, 1, 2, 3, 4, 5].map(unnamed);
  const all = [...names, ...preferences.get().names].map((name) => name?.trim() ?? "");
  prefer({
    names: [...new Set(all)].filter((name) => name && !standIns.includes(name)).slice(0, 6),
  });
}

/**
 * A player as the house wants one: a person needs a name, and a bot is given its own.
 * @param {WantedPlayer} player @param {number} seat
 */
export const named = ({ kind, name, level }, seat) =>
  kind === "person" ? { kind, name: name?.trim() || unnamed(seat) } : { kind, level };

/** @param {{game: GameKind, players: WantedPlayer[]}} setup With any of the game's options. */
export async function start(setup) {
  await ensureName();
  const first = house.public ? setup.players.findIndex(({ kind }) => kind === "person") : -1;
  const players = setup.players
    .map((player, seat) =>
      seat === first && !player.name ? { ...player, name: me.get()?.name } : player,
    )
    .map((player) => ({ level: chosenLevel(setup.game), ...player }))
    .map(named);
  const puzzles = setup.game === "conflux" && (await chosenPuzzles());
  await enter("/games", { ...puzzles, ...setup, players });
  rememberNames(players.map((player) => player.name));
}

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
    prefer({ setups: { ...setups, [defaults.game]: { ...setup, ...changes } } });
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
  label = unnamed(seat),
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
  const standIn = (house.public && seat === 0 && !local && me.get()?.name) || label;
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
                placeholder=${nameless || standIn}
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
