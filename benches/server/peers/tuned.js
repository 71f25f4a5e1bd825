// A battle roll as fast as one Node thread can serve it, doing the work that Arithmus does: it looks the sign-in up,
// guards the version, logs the roll and keeps the reply under its idempotency key. Waiting rolls share one commit.
// It writes no request log, which is to its advantage.
import { hash, randomBytes, randomUUID } from "node:crypto";
import Database from "better-sqlite3";
import { createSigner, createVerifier } from "fast-jwt";
import Fastify from "fastify";
import { newBattle, strike } from "./battle.js";

const db = new Database(process.argv[2]);
db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  CREATE TABLE logins (id TEXT PRIMARY KEY, user TEXT) WITHOUT ROWID;
  CREATE TABLE sessions (id TEXT PRIMARY KEY, user TEXT, version INTEGER, state TEXT);
  CREATE TABLE turns (session TEXT, version INTEGER, body TEXT, PRIMARY KEY (session, version)) WITHOUT ROWID;
  CREATE TABLE replies (user TEXT, key BLOB, fingerprint BLOB, body TEXT, UNIQUE (user, key))`);
const addLogin = db.prepare("INSERT INTO logins VALUES (?, ?)");
const addSession = db.prepare("INSERT INTO sessions VALUES (?, ?, 0, ?)");
const addTurn = db.prepare("INSERT INTO turns VALUES (?, ?, ?)");
const addReply = db.prepare("INSERT INTO replies VALUES (?, ?, ?, ?)");
const advance = db.prepare("UPDATE sessions SET state = ?, version = version + 1 WHERE id = ? AND version = ?");
const userOfLogin = db.prepare("SELECT user FROM logins WHERE id = ?").pluck();
const stateOf = db.prepare("SELECT state FROM sessions WHERE id = ? AND user = ?").pluck();
const replyTo = db.prepare("SELECT body FROM replies WHERE user = ? AND key = ?").pluck();

const secret = randomBytes(32);
const sign = createSigner({ key: secret });
const verify = createVerifier({ key: secret, algorithms: ["HS256"] });
/** @param {string} text */
const shortHash = (text) => hash("sha256", text, "buffer").subarray(0, 16);

/** @typedef {{write: () => boolean, tell: (isSaved: boolean) => void}} Waiting */
/** @type {Waiting[]} */
const queue = [];
const writeAll = db.transaction((/** @type {Waiting[]} */ batch) => batch.map(({ write }) => write()));

function commitQueue() {
  const batch = queue.splice(0);
  for (const [at, isSaved] of writeAll(batch).entries()) batch[at].tell(isSaved);
}

/** @param {() => boolean} write @returns {Promise<boolean>} */
function committed(write) {
  if (queue.length === 0) setImmediate(commitQueue);
  return new Promise((tell) => queue.push({ write, tell }));
}

/** @param {import("fastify").FastifyRequest} request @returns {string} */
function userOf(request) {
  const { sub, sid } = verify(request.headers.authorization?.slice(7) ?? "");
  if (userOfLogin.get(sid) !== sub) throw new Error("signed out");
  return sub;
}

const app = Fastify();
app.post("/v1/auth/guest", async () => {
  const claims = { sub: randomUUID(), sid: randomUUID() };
  await committed(() => addLogin.run(claims.sid, claims.sub).changes === 1);
  return { access_token: sign(claims) };
});
app.post("/v1/sessions", async (request) => {
  const user = userOf(request);
  const session = newBattle();
  await committed(() => addSession.run(session.id, user, JSON.stringify(session)).changes === 1);
  return session;
});
app.post("/v1/sessions/:id/rolls", async (request, response) => {
  const { id } = /** @type {{id: string}} */ (request.params);
  const attack = /** @type {import("./battle.js").Attack} */ (request.body);
  const user = userOf(request);
  const key = shortHash(String(request.headers["idempotency-key"]));
  response.code(201).type("application/json");
  const first = replyTo.get(user, key);
  if (first) return first;

  const session = JSON.parse(String(stateOf.get(id, user)));
  const outcome = strike(session, attack);
  const reply = JSON.stringify({ ...outcome, session });
  const isSaved = await committed(() => {
    if (advance.run(JSON.stringify(session), id, attack.version).changes === 0) return false;
    addTurn.run(id, session.version, JSON.stringify(outcome));
    addReply.run(user, key, shortHash(request.url + JSON.stringify(attack)), reply);
    return true;
  });
  if (!isSaved) throw new Error("stale version");
  return reply;
});
console.log(await app.listen({ port: 0, host: "127.0.0.1" }));
