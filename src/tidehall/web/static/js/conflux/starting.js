import { ensureName } from "../account/sign-in.js";
import { start } from "../game/starting.js";
import { chosenPhrases } from "./phrases/choice.js";

/** Start a game on the phrases that were last chosen. @param {Parameters<typeof start>[0]} setup */
export async function startConflux(setup) {
  // The choice may be one of the account's own packs, so sign in before looking it up.
  await ensureName();
  await start({ ...(await chosenPhrases()), ...setup });
}
