// boardgame.io with the least game there is: node rival.js [FOLDER], in memory without a folder.

import { createRequire } from "node:module";

const { FlatFile, Origins, Server } = createRequire(import.meta.url)("boardgame.io/server");

const cells = {
  name: "cells",
  setup: () => ({ cells: Array(121).fill(null) }),
  moves: {
    fill: ({ G, playerID }, cell) => {
      G.cells[cell] = playerID;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => !G.cells.includes(null),
};

const [dir] = process.argv.slice(2);
const db = dir ? new FlatFile({ dir }) : undefined;
const server = Server({ games: [cells], db, origins: [Origins.LOCALHOST] });
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
// Node closes an idle connection after five seconds, which a request may just then be taking.
appServer.keepAliveTimeout = 60_000;
console.log(`http://127.0.0.1:${appServer.address().port}`);
