import { ensureName } from "../account/sign-in.js";
import { start } from "../game/starting.js";
import { preferences } from "../lib/preferences.js";
import { chosenPhrases } from "./phrases/choice.js";

/** The phrases and the time to solve that were last chosen. @param {boolean} [packs] */
export async function chosenOptions(packs) {
  // The choice may be one of the account's own packs, so sign in before looking it up.
  await ensureName();
  const solve_seconds = preferences.get().setups.conflux?.solve_seconds;
  return { ...(await chosenPhrases(packs)), solve_seconds };
}

/** @param {Parameters<typeof start>[0]} setup */
export async function startConflux(setup) {
  await start({ ...(await chosenOptions()), ...setup });
}
