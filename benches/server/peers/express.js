// A battle roll as a careful Express service would do it, with the same durability as Arithmus.
// It skips idempotency keys, revocation checks and request logs, which is to its advantage.
import { createSecretKey, randomBytes, randomUUID } from "node:crypto";
import Database from "better-sqlite3";
import express from "express";
import jwt from "jsonwebtoken";
import { newBattle, strike } from "./battle.js";

const db = new Database(process.argv[2]);
db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  CREATE TABLE sessions (id TEXT PRIMARY KEY, user TEXT, version INTEGER, state TEXT);
  CREATE TABLE turns (session TEXT, version INTEGER, body TEXT, PRIMARY KEY (session, version)) WITHOUT ROWID`);
const insert = db.prepare("INSERT INTO sessions VALUES (?, ?, 0, ?)");
const load = db.prepare("SELECT state FROM sessions WHERE id = ? AND user = ?").pluck();
const swap = db.prepare("UPDATE sessions SET state = ?, version = version + 1 WHERE id = ? AND version = ?");
const log = db.prepare("INSERT INTO turns VALUES (?, ?, ?)");
const secret = createSecretKey(randomBytes(32));

/** @param {express.Request} request */
const userOf = (request) =>
  jwt.verify(request.get("authorization")?.slice(7) ?? "", secret, { algorithms: ["HS256"] }).sub;

const attack = db.transaction(
  /** @param {string} id @param {unknown} user @param {import("./battle.js").Attack} body */
  (id, user, body) => {
    const session = JSON.parse(String(load.get(id, user)));
    const outcome = strike(session, body);
    if (swap.run(JSON.stringify(session), id, body.version).changes !== 1) throw new Error("stale version");
    log.run(id, session.version, JSON.stringify(outcome));
    return { ...outcome, session };
  },
);

const app = express().disable("etag").use(express.json());
app.post("/v1/auth/guest", (_, response) => {
  response.status(201).json({ access_token: jwt.sign({ sub: randomUUID() }, secret, { expiresIn: 3600 }) });
});
app.post("/v1/sessions", (request, response) => {
  const session = newBattle();
  insert.run(session.id, userOf(request), JSON.stringify(session));
  response.status(201).json(session);
});
app.post("/v1/sessions/:id/rolls", (request, response) => {
  response.status(201).json(attack(request.params.id, userOf(request), request.body));
});
const server = app.listen(0, "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`);
});
