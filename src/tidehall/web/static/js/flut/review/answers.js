// The better move of a player's own turning point stays hidden until they find it or ask for it.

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
  return {
    /** The turning point at which the review opens. */
    first: [...hidden, ...own, ...points].at(0),
    /** @param {number} move */
    isHidden: (move) => hidden.some((point) => point.move === move),
    /** @param {TurningPoint} point */
    reveal({ move }) {
      storeInTab(key, [...known, move]);
      setKnown([...known, move]);
    },
    /** Another that is still hidden, or else the same player's next. @param {TurningPoint} point */
    after({ move, seat }) {
      const others = hidden.filter((each) => each.move !== move);
      const later = (/** @type {TurningPoint} */ each) => each.move > move;
      if (own.length) return others.find(later) ?? others.at(0);
      return points.find((each) => each.seat === seat && later(each));
    },
  };
}
