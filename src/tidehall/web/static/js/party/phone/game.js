// The party's game on a phone: the controller while it runs, and then its result.

import { Loading } from "../../components/states.js";
import { script as confluxScript } from "../../conflux/script.js";
import { scriptWithoutReplay as flutScript } from "../../flut/script.js";
import { useLiveGame } from "../../game/live.js";
import { preferences } from "../../lib/preferences.js";
import { html } from "../../lib/ui.js";
import { useAsOnTheBoard, useGameOf } from "../following.js";
import { ConfluxController } from "./conflux.js";
import { FlutController } from "./flut.js";
import { Result } from "./result.js";
import { Waiting } from "./waiting.js";

/** @typedef {{party: Party, act: import("../connection.js").Act}} Props */

const GAMES = {
  conflux: { script: confluxScript, Controller: ConfluxController },
  flut: { script: flutScript, Controller: FlutController },
};

/** @param {Props} props */
export function Game({ party: latest, act }) {
  const { party, game } = useGameOf(latest);
  if (!party)
    return html`
      <div class="phone-sheet"><${Loading} /></div>
    `;
  return html`
    <${game ? LiveGame : Waiting} first=${game} party=${party} act=${act} />
  `;
}

/** @param {Props & {first: View}} props */
function LiveGame({ first, party, act }) {
  const { script, Controller } = GAMES[first.game];
  const { playback, move, busy } = useLiveGame(first, silentUnlessWanted(script));
  const { scene } = playback;
  const running = party.status === "playing";
  const shown = useAsOnTheBoard(party, scene);
  if (!scene) return null;
  if (!running && (first.over || playback.finished))
    return html`
      <${Result} party=${party} view=${scene.view} act=${act} />
    `;
  const stage = { scene, busy, skip: () => playback.skip(), move };
  return html`
    <${Controller} party=${party} shown=${shown} act=${act} stage=${stage} />
  `;
}

/**
 * The stage has the sound, and sixty phones would echo it.
 * @param {import("../../game/playback.js").Script} script @returns {typeof script}
 */
const silentUnlessWanted = (script) => (before, after) =>
  script(before, after).map((scene) =>
    preferences.get().phoneSound ? scene : { ...scene, sound: undefined },
  );
