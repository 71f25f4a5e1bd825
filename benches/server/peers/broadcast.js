// A race as a socket.io server would run it: in one process's memory, with one message for the whole room.
// It checks no token, marks nothing and stores nothing, which is to its advantage.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { Server } from "socket.io";

/** @typedef {{racer_id: string, nickname: string, correct: number, answered: number}} Racer */
/** @type {Map<string, {last_event: number, racers: Racer[]}>} */
const races = new Map();
/** @type {Record<string, string>} */
const TYPES = { start: "race.started", answers: "racer.answered", finish: "race.finished" };

const server = createServer(async (request, response) => {
  const [, room = "", action = "", seat] = request.url?.match(/^(\/v1\/races\/\d+)\/(\w+)\/?(\d*)/) ?? [];
  const { answer } = /** @type {{answer?: string}} */ (await json(request));
  const created_at = new Date();
  const race = races.get(room) ?? { last_event: 0, racers: [] };
  races.set(room, race);
  if (seat) {
    race.racers[+seat] ??= { racer_id: randomUUID(), nickname: `Plucky Otter ${100 + +seat}`, correct: 0, answered: 0 };
    const racer = race.racers[+seat];
    racer.correct += Number(Number(answer) === 85 + racer.answered);
    racer.answered++;
  }
  const standings = race.racers.filter(Boolean).sort((a, b) => b.correct - a.correct);
  const state = { last_event: ++race.last_event, standings: standings.slice(0, 5) };
  io.to(room).emit("event", { number: race.last_event, type: TYPES[action], created_at, race: state });
  response.writeHead(201, { "content-length": 2 }).end("{}");
});
server.keepAliveTimeout = 15_000;
const io = new Server(server).on("connection", (socket) => socket.join(String(socket.handshake.query.race)));
server.listen(0, "127.0.0.1", 4096, () => {
  console.log(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`);
});
