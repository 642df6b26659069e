// The evening's scores, for the stage and the phones.

/** Those who have guess points, the most first. Those who are level share a place. @param {Party} party */
export function bestGuessers({ standings }) {
  const scored = standings.filter((each) => each.guess_points > 0);
  return scored
    .toSorted((a, b) => b.guess_points - a.guess_points)
    .map((each) => ({
      ...each,
      place: 1 + scored.filter((other) => other.guess_points > each.guess_points).length,
    }));
}
