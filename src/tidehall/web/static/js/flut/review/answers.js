// The better move of a player's own turning point stays hidden until they find it or ask for it.
// So do the other players' until then, since what is said of one move often gives the next away.
// Ask here before showing or announcing a better move.

import { ownSeats } from "../../game/players.js";
import { storedInTab, storeInTab } from "../../lib/tab-storage.js";
import { useState } from "../../lib/ui.js";

/** @typedef {ReturnType<typeof useAnswers>} Answers */

/** @param {FlutView} game The visitor's own view of it. @param {Review} [review] */
export function useAnswers(game, review) {
  // With the revision, since a practice game can be given another end.
  const key = `answers ${game.id} ${game.revision - game.wall_changes}`;
  const [known, setKnown] = useState(() => /** @type {number[]} */ (storedInTab(key) ?? []));
  const points = review?.turning_points ?? [];
  const own = points.filter(
    ({ seat, move }) => ownSeats(game).includes(seat) && move > (game.played_on?.copied ?? 0),
  );
  const hidden = own.filter(({ move }) => !known.includes(move));
  const others = hidden.length ? points.filter((each) => !own.includes(each)) : [];
  const folded = others.filter(({ move }) => !known.includes(move));
  const seats = ownSeats(game);
  const noneOwn = seats.length > 0 && !points.some(({ seat }) => seats.includes(seat));
  return {
    /** Whether the visitor played, and made none of the turning points. */
    noneOwn,
    /** The turning point at which the review opens. */
    first: noneOwn ? undefined : [...hidden, ...own, ...points].at(0),
    /** @param {number} move */
    isHidden: (move) => [...hidden, ...folded].some((point) => point.move === move),
    /** Whether it is hidden only for the sake of the visitor's own. @param {TurningPoint} point */
    isFolded: (point) => folded.includes(point),
    /** A hidden answer within a round of this move, which may well be the same. @param {number} move */
    near: (move) => hidden.find((point) => Math.abs(point.move - move) <= game.players.length),
    /** @param {TurningPoint} point */
    reveal({ move }) {
      storeInTab(key, [...known, move]);
      setKnown([...known, move]);
    },
    /** Another that is still hidden, or else the same player's next. @param {TurningPoint} point */
    after({ move, seat }) {
      const left = hidden.filter((each) => each.move !== move);
      const later = (/** @type {TurningPoint} */ each) => each.move > move;
      if (own.length) return left.find(later) ?? left.at(0);
      return points.find((each) => each.seat === seat && later(each));
    },
  };
}
