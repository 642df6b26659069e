// What follows from a party's view about its next game.

/** @param {Party} party */
export const hasEnoughPlayers = ({ members }) => members.filter((each) => !each.away).length >= 2;

/** Those in line who get a seat in it. A running game is expected to leave a champion. @param {Party} party */
export function challengers({ status, champion, queue, options }) {
  const staying = status === "playing" || champion ? 1 : 0;
  return queue.slice(0, Number(options.seats) - staying);
}
