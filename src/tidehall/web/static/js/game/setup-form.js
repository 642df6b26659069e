// The parts that both games' set-up forms are made of.

import { Choice, NameField } from "../components/fields.js";
import { house, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { html } from "../lib/ui.js";
import { chosenLevel, LevelField } from "./levels.js";
import { MemberField } from "./member-field.js";
import { defaultName, invitedName } from "./starting.js";
import { ClockField, clockOf, clockOptions, ListingField, RatedField } from "./terms-fields.js";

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
 * @param {{game: GameKind, seat: number, player: WantedPlayer, players?: WantedPlayer[],
 *   onChange: (player: WantedPlayer) => void, label?: string, local?: boolean, mark?: Children, children?: Children}} props
 */
export function SeatField({
  game,
  seat,
  player,
  players = [],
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
  const placeholder = (house.public && seat === 0 && !local && me.get()?.name) || label;
  const nameLabel = t("{seat}: name", { seat: label });
  const fields = {
    person: () => html`
      <${NameField}
        label=${nameLabel}
        hideLabel
        placeholder=${placeholder}
        value=${player.name ?? ""}
        onChange=${(/** @type {string} */ name) => onChange({ ...player, name })}
      />
    `,
    bot: () => html`
      <${LevelField}
        game=${game}
        brief
        label=${t("{seat}: level", { seat: label })}
        value=${player.level ?? chosenLevel(game)}
        onChange=${(/** @type {string} */ level) => onChange({ ...player, level })}
      />
    `,
    open: () => html`
      <${MemberField}
        label=${nameLabel}
        placeholder=${t("Anyone")}
        value=${player.member ?? ""}
        others=${players.toSpliced(seat, 1).map(invitedName)}
        onChange=${(/** @type {string} */ member) => onChange({ ...player, member })}
      />
    `,
  };
  return html`
    <div class="seat-field">
      ${mark}${fields[player.kind === "invited" ? "open" : player.kind]()}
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

/** Shown once a seat is the computer's. @param {{setup: Setup}} props */
export const LadderHint = ({ setup: { game, players } }) =>
  players.some(({ kind }) => kind === "bot") &&
  html`
    <p class="hint">
      <a href="/ladder/${game}">${t("Which level? Meet the five computer opponents")}</a>
    </p>
  `;

/**
 * @typedef {{game: GameKind, players: WantedPlayer[], listed: boolean, rated: boolean,
 *   clock?: import("./terms-fields.js").Clock}} Setup
 */

/** @param {Setup} setup */
const isOnline = ({ players }) => players.some(({ kind }) => kind === "open");

/** @param {Setup} setup */
const hasOpenSeat = ({ players }) =>
  players.some((player) => player.kind === "open" && !invitedName(player));

/** @param {Setup} setup */
export const submitLabel = ({ players }) =>
  players.some(invitedName) ? t("Send the challenge") : t("Start the game");

/** The form's state as a new game's options: only a game online has terms. @param {Setup} setup */
export function optionsOf(setup) {
  const { clock, rated, listed, ...options } = setup;
  if (!isOnline(setup)) return options;
  // The choice of who may join is not shown while every seat is kept, so it must not count then.
  const by_invitation = hasOpenSeat(setup) && !listed;
  const terms = { rated, by_invitation, listed: !by_invitation };
  return { ...options, ...terms, ...clockOptions(clockOf({ game: setup.game, clock })) };
}

/**
 * Shown once a seat is for someone online.
 * @param {{setup: Setup, change: (to: Partial<Setup>) => void, casual?: string}} props `casual`
 *   is a game's own reason why it cannot be rated.
 */
export function OnlineFields({ setup, change, casual }) {
  if (!isOnline(setup)) return null;
  const { players } = setup;
  const unrated =
    players.filter(({ kind }) => kind !== "open").length > 1
      ? t("A game with the computer or a second player at this screen is not rated.")
      : casual;
  return html`
    <${ClockField} setup=${setup} change=${change} />
    <div class="field-row">
      ${
        !unrated &&
        html`
          <${RatedField} setup=${setup} change=${change} />
        `
      }
      ${
        hasOpenSeat(setup) &&
        html`
          <${ListingField} setup=${setup} change=${change} daily=${clockOf(setup) === "daily"} />
        `
      }
      ${
        unrated &&
        html`
          <p class="hint">${unrated}</p>
        `
      }
    </div>
  `;
}
