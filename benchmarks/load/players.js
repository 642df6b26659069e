// A game between two players on each kind of server. `move` resolves when the opponent has it.

import { Agent, request } from "node:http";
import { io } from "socket.io-client";

const agent = new Agent({ keepAlive: true, noDelay: true });
const any = (items) => items[Math.floor(Math.random() * items.length)];

function post(url, body, headers = {}) {
  return new Promise((resolve, reject) => {
    const options = {
      method: "POST",
      agent,
      headers: { "Content-Type": "application/json", ...headers },
    };
    request(url, options, (reply) => {
      const chunks = [];
      reply.on("data", (chunk) => chunks.push(chunk));
      reply.on("end", () =>
        reply.statusCode < 300
          ? resolve(() => JSON.parse(Buffer.concat(chunks)))
          : reject(new Error(`${url}: ${Buffer.concat(chunks)}`)),
      );
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

/** What one player has last been sent. */
class Inbox {
  #waiting;

  put(count, state) {
    Object.assign(this, { count, state });
    if (this.#waiting && count >= this.#waiting.count) this.#waiting.resolve();
  }

  reach(count) {
    if (this.count >= count) return Promise.resolve();
    return new Promise((resolve) => {
      this.#waiting = { count, resolve };
    });
  }
}

export async function tidehall(url) {
  const api = `${url}/api/v1`;
  const guest = async () => {
    const { token } = (await post(`${api}/guests`, { name: crypto.randomUUID().slice(0, 18) }))();
    return { Authorization: `Bearer ${token}` };
  };
  const players = [await guest(), await guest()];
  return async () => {
    const { id } = (
      await post(`${api}/games`, { game: "flut", width: 11, height: 11 }, players[0])
    )();
    await post(`${api}/games/${id}/join`, {}, players[1]);
    const inboxes = [new Inbox(), new Inbox()];
    const streams = players.map((headers, seat) =>
      request(`${api}/games/${id}/events`, { headers, agent: false }, (reply) => {
        let unfinished = "";
        reply.setEncoding("utf8").on("error", () => {});
        reply.on("data", (chunk) => {
          const events = (unfinished + chunk).split("\n\n");
          unfinished = events.pop();
          for (const event of events.filter((each) => each.startsWith("data:"))) {
            const view = JSON.parse(event.slice(5));
            inboxes[seat].put(view.seq, view);
          }
        });
      }).end(),
    );
    await Promise.all(inboxes.map((inbox) => inbox.reach(0)));
    let view = inboxes[0].state;
    return {
      over: () => view.over,
      close: () => streams.map((stream) => stream.destroy()),
      async move() {
        const [[seat], seq] = [view.due, view.seq];
        await inboxes[seat].reach(seq);
        const move = { action: "fill", bucket: any(inboxes[seat].state.legal), seq };
        // A refusal is left unhandled, so that it ends the run.
        post(`${api}/games/${id}/moves`, move, { ...players[seat], "Idempotency-Key": seq });
        await inboxes[1 - seat].reach(seq + 1);
        view = inboxes[1 - seat].state;
      },
    };
  };
}

export async function rival(url) {
  return async () => {
    const { matchID } = (await post(`${url}/games/cells/create`, { numPlayers: 2 }))();
    const seats = [];
    for (const playerID of ["0", "1"]) {
      const joined = await post(`${url}/games/cells/${matchID}/join`, {
        playerID,
        playerName: playerID,
      });
      const [credentials, inbox] = [joined().playerCredentials, new Inbox()];
      const socket = io(`${url}/cells`, { transports: ["websocket"], forceNew: true });
      socket.on("sync", (_, { state }) => inbox.put(state._stateID, state));
      socket.on("update", (_, state) => inbox.put(state._stateID, state));
      socket.emit("sync", matchID, playerID, credentials, 2);
      await inbox.reach(0);
      seats.push({ playerID, credentials, inbox, socket });
    }
    let { state } = seats[0].inbox;
    return {
      over: () => state.ctx.gameover,
      close: () => seats.map(({ socket }) => socket.close()),
      async move() {
        const seat = Number(state.ctx.currentPlayer);
        const { playerID, credentials, socket } = seats[seat];
        const cell = any(state.G.cells.flatMap((owner, at) => (owner === null ? at : [])));
        const payload = { type: "fill", args: [cell], playerID, credentials };
        socket.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, matchID, playerID);
        const { inbox } = seats[1 - seat];
        await inbox.reach(state._stateID + 1);
        state = inbox.state;
      },
    };
  };
}
