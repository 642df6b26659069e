// Fifty games at once: node load.js tidehall|rival URL SECONDS [MOVES_A_SECOND]

import { setTimeout as sleep } from "node:timers/promises";
import { rival, tidehall } from "./players.js";

const GAMES = 50;
const WARM_UP_MS = 3000;

const [kind, url, seconds, rate] = process.argv.slice(2);
const tables = await Promise.all(
  Array.from({ length: GAMES }, async () => {
    const newGame = await { rival, tidehall }[kind](url);
    return { newGame, game: await newGame() };
  }),
);

const from = performance.now() + WARM_UP_MS;
const until = from + 1000 * seconds;
const times = [];

async function play({ newGame, game }) {
  const gap = rate ? (1000 * GAMES) / rate : 0;
  for (let beat = performance.now(); performance.now() < until; beat += gap) {
    // Each game moves once in each gap, at a moment of its own choosing.
    if (gap) await sleep(Math.max(0, beat + Math.random() * gap - performance.now()));
    const sent = performance.now();
    await game.move();
    const arrived = performance.now();
    if (arrived > from && arrived <= until) times.push(arrived - sent);
    if (game.over()) {
      game.close();
      game = await newGame();
    }
  }
}

await Promise.all(tables.map(play));
times.sort((a, b) => a - b);
const at = (share) => times[Math.floor(share * times.length)];
console.log(JSON.stringify({ rate: times.length / seconds, median: at(0.5), p99: at(0.99) }));
process.exit();
