import { useFetched } from "../lib/fetching.js";
import { tn } from "../lib/i18n.js";
import { useRef } from "../lib/ui.js";

/**
 * How long a daily game takes, as a sentence. It is empty until that is known.
 * @param {import("./board-fields.js").Options | null} board Null for a game that is not daily.
 * @param {number} seats
 */
export function useDailyLength(board, seats) {
  const query =
    board &&
    `width=${board.width}&height=${board.height}&direction=${board.direction}&borders=${board.borders}`;
  const { data } = useFetched(query && `/tables/estimate?${query}&seats=${seats}`);
  // The last estimate stays until the next has come, so that a form does not jump.
  const days = useRef(0);
  days.current = data?.days ?? days.current;
  return board && days.current > 0
    ? tn("Such a game takes about {n} day.", "Such a game takes about {n} days.", days.current)
    : "";
}
