// How far a tournament and its games are.

export const FEWEST_PLAYERS = 3;

/** @param {Api["TournamentGame"] | undefined} game */
export const isUnfinished = (game) => game?.state === "gathering" || game?.state === "running";
