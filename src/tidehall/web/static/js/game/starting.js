// Starting a game, and filling in its players' names and levels.

import { ensureName } from "../account/sign-in.js";
import { house, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { navigate } from "../lib/router.js";
import { requestAsking } from "./asking.js";
import { chosenLevel } from "./levels.js";

/**
 * Post a request whose reply is a game, and open that game's page.
 * @param {string} path @param {object} [body] @param {string} [mayEnd] As for `requestAsking`.
 */
export async function goToGame(path, body, mayEnd) {
  await ensureName();
  /** @type {View} */
  const game = await requestAsking("POST", path, body, undefined, mayEnd);
  navigate(`/games/${game.id}`);
  return game;
}

/** @param {number} seat */
export const defaultName = (seat) => t("Player {number}", { number: seat + 1 });

/** A person at this screen, with the name last used. @param {number} index @returns {WantedPlayer} */
export function person(index) {
  const { names } = preferences.get();
  // In a public house the first person is the account. `start` fills its name in after sign-in.
  const known = house.public ? ["", ...names.filter((name) => name !== me.get()?.name)] : names;
  return { kind: "person", name: known[index] ?? "" };
}

/** @type {WantedPlayer} */
export const BOT = { kind: "bot" };

/** @param {(string | null | undefined)[]} names The people at this screen, to offer next time. */
function rememberNames(names) {
  const placeholders = [0, 1, 2, 3, 4, 5].map(defaultName);
  const all = [...names, ...preferences.get().names].map((name) => name?.trim() ?? "");
  setPreferences({
    names: [...new Set(all)].filter((name) => name && !placeholders.includes(name)).slice(0, 6),
  });
}

/**
 * Follow a change of names in a game, so that no set-up offers the old ones again.
 * @param {string[]} before @param {string[]} after Each person at this screen, in the same order.
 */
export function rememberRenaming(before, after) {
  const { names, setups } = preferences.get();
  /** @param {WantedPlayer} player @param {number} seat */
  const renamed = (player, seat) => {
    const name = after[before.indexOf(completePlayer(player, seat).name ?? "")];
    return name && player.kind === "person" ? { ...player, name } : player;
  };
  const updated = Object.entries(setups).map(([game, setup]) => [
    game,
    setup.players ? { ...setup, players: setup.players.map(renamed) } : setup,
  ]);
  setPreferences({
    names: names.filter((name) => !before.includes(name)),
    setups: Object.fromEntries(updated),
  });
  rememberNames(after);
}

/** The member for whom a seat is to be kept, or "". @param {WantedPlayer} player */
export const invitedName = ({ kind, member }) => (kind === "open" && member?.trim()) || "";

/**
 * A player as the API wants one: a person needs a name, and the server names a bot.
 * @param {WantedPlayer} player @param {number} seat
 */
export function completePlayer(player, seat) {
  const { kind, name, level } = player;
  if (invitedName(player)) return { kind: "invited", name: invitedName(player) };
  return kind === "person" ? { kind, name: name?.trim() || defaultName(seat) } : { kind, level };
}

/** @param {{game: GameKind, players: WantedPlayer[]}} setup With any of the game's options. */
export async function start(setup) {
  await ensureName();
  const first = house.public ? setup.players.findIndex(({ kind }) => kind === "person") : -1;
  const players = setup.players
    .map((player, seat) =>
      seat === first && !player.name ? { ...player, name: me.get()?.name } : player,
    )
    .map((player) => ({ level: chosenLevel(setup.game), ...player }))
    .map(completePlayer);
  await goToGame("/games", { ...setup, players });
  rememberNames(players.filter(({ kind }) => kind === "person").map(({ name }) => name));
}
