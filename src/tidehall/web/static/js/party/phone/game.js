// The party's game on a phone: the controller while it runs, and then its result.

import { Loading } from "../../components/states.js";
import { script as confluxScript } from "../../conflux/script.js";
import { scriptWithoutReplay as flutScript } from "../../flut/script.js";
import { useLiveGame } from "../../game/live.js";
import { useFetched } from "../../lib/fetching.js";
import { preferences } from "../../lib/preferences.js";
import { html, useEffect, useState } from "../../lib/ui.js";
import { ConfluxController } from "./conflux.js";
import { FlutController } from "./flut.js";
import { Result } from "./result.js";
import { Waiting } from "./waiting.js";

const RETRY_MS = 3000;
// A move's two events, the party's and the game's, come in either order within this time.
const SETTLE_MS = 200;

/** @typedef {{party: Party, act: import("../connection.js").Act}} Props */

const GAMES = {
  conflux: { script: confluxScript, Controller: ConfluxController },
  flut: { script: flutScript, Controller: FlutController },
};

/** @param {Props} props */
export function Game(props) {
  const [unreached, setUnreached] = useState(false);
  const { data, error } = useFetched(`/games/${props.party.game_id}`, {
    poll: unreached ? RETRY_MS : undefined,
  });
  const gone = /** @type {{code?: string} | undefined} */ (error)?.code === "not_found";
  useEffect(() => setUnreached(Boolean(error) && !gone), [error]);
  if (data)
    return html`
      <${LiveGame} first=${data} ...${props} />
    `;
  return gone
    ? html`
        <${Waiting} ...${props} />
      `
    : html`
        <div class="phone-sheet"><${Loading} /></div>
      `;
}

/** @param {Props & {first: View}} props */
function LiveGame({ first, party, act }) {
  const { script, Controller } = GAMES[first.game];
  const { playback, move, busy } = useLiveGame(first, silentUnlessWanted(script));
  const { scene } = playback;
  const running = party.status === "playing";
  const shown = useSettled(party, running && !playback.busy);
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

/**
 * The party as it was when the board last stood still. The latest view would name the next player,
 * or the winner, while the move is still being shown.
 * @param {Party} party @param {boolean} still
 */
function useSettled(party, still) {
  const [settled, setSettled] = useState(party);
  useEffect(() => {
    if (!still) return;
    const timer = setTimeout(() => setSettled(party), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [party, still]);
  return settled;
}
