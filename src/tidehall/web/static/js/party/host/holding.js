// Keeping the next game from starting while a host chooses it.

import { toast } from "../../components/toast.js";
import { useEffect, useRef } from "../../lib/ui.js";

/**
 * Pauses the countdown for as long as the component is mounted. It ends no pause but its own.
 *
 * It pauses once after each game, so another host's "Go on" holds. If the tab is closed, the party
 * stays paused until a host goes on.
 * @param {import("./request.js").HostProps} props
 */
export function useHeldCountdown({ party, act }) {
  const hold = useRef({
    afterGame: /** @type {string | null} */ (null),
    /** @type {Promise<Party | null> | null} The party as this pause left it. */
    paused: null,
    /** The latest revision at which the party was not paused. */
    wentOn: 0,
  }).current;
  if (!party.paused) hold.wentOn = party.revision;

  useEffect(() => {
    // A dialog that was forgotten on a phone in a pocket must not hold up the room.
    if (!party.next_at || hold.afterGame === party.game_id || document.hidden) return;
    hold.afterGame = party.game_id;
    hold.paused = act("PATCH", "", { paused: true }).catch(() => null);
  }, [party.next_at, document.hidden]);

  async function release() {
    const paused = await hold.paused;
    if (paused && paused.revision > hold.wentOn) await act("PATCH", "", { paused: false });
  }
  /** Any other refusal means that the party, or being its host, is over. @param {import("../../lib/api.js").Refusal} refusal */
  const report = (refusal) => refusal.code === "offline" && toast(refusal.message);
  useEffect(() => () => void release().catch(report), []);
}
