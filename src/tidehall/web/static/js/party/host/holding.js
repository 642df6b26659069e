// Keeping the next game from starting while a host chooses it.

import { toast } from "../../components/toast.js";
import { fetchFromApi, guestHeaders, offlineRefusal } from "../../lib/api.js";
import { useEffect, useRef } from "../../lib/ui.js";

/**
 * Pauses the countdown until the component or its page goes. It ends no pause but its own.
 *
 * It pauses once after each game, so if another host resumes the countdown, that holds.
 * @param {import("./request.js").HostProps} props
 */
export function useHeldCountdown({ party, act }) {
  const hold = useRef({
    afterGame: /** @type {string | null} */ (null),
    request: Promise.resolve(),
    /** The revision that this pause made. */
    pausedAt: 0,
    /** The latest revision at which the party was not paused. */
    wentOn: 0,
  }).current;
  if (!party.paused) hold.wentOn = party.revision;

  useEffect(() => {
    // A dialog that was forgotten on a phone in a pocket must not hold up the room.
    if (!party.next_at || hold.afterGame === party.game_id || document.hidden) return;
    hold.afterGame = party.game_id;
    hold.request = act("PATCH", "", { paused: true }).then(
      (paused) => {
        hold.pausedAt = paused.revision;
      },
      () => {},
    );
  }, [party.next_at, document.hidden]);

  useEffect(() => {
    // Taken now, since the tab stops being the party's guest when it goes to another page.
    const identity = guestHeaders();
    function release() {
      if (hold.pausedAt > hold.wentOn) resume(party, identity);
      hold.pausedAt = 0;
    }
    addEventListener("pagehide", release);
    return () => {
      removeEventListener("pagehide", release);
      hold.request.then(release);
    };
  }, []);
}

/**
 * The request outlives the page. A refusal means that the party, or being its host, is over.
 * @param {Party} party @param {Record<string, string>} identity
 */
function resume({ code, key }, identity) {
  fetchFromApi(`/parties/${code}?key=${key}`, {
    method: "PATCH",
    headers: { "Content-Type": "application/json", ...identity },
    body: JSON.stringify({ paused: false }),
    keepalive: true,
  }).catch(() => toast(offlineRefusal().message));
}
