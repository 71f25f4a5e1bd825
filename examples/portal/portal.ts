// A district's portal: it imports the schools, sets homework, and hears the result. See README.md to run it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { openAsBlob } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Webhook } from "standardwebhooks";
import * as api from "../../target/orval/arithmus.js";

const { ARITHMUS_URL, ARITHMUS_KEY } = process.env;
const zip = process.argv[2];
assert(ARITHMUS_URL && ARITHMUS_KEY && zip, "Set ARITHMUS_URL and ARITHMUS_KEY, and name the export's zip.");

const bearer = (token: string) => ({ headers: { authorization: `Bearer ${token}` } });
const asDistrict = bearer(ARITHMUS_KEY);
const types = ["grade.changed"];

async function importDistrict() {
  let run = await api.startImport({ file: await openAsBlob(zip) }, {}, asDistrict);
  while (!run.finished_at) {
    await sleep(250);
    run = await api.getImport(run.id, asDistrict);
  }
  assert.equal(run.status, "done", run.error);
  console.log(`Imported ${run.changes.schools.added} new schools and ${run.changes.pupils.added} new pupils`);
}

async function signOn(external_id: string, role: api.Role) {
  // Without `create: false`, a mistyped id could make an account.
  return api.createExternalTokens({ external_id, role, create: false }, {}, asDistrict);
}

async function setHomework(teacher: api.Tokens) {
  const asTeacher = bearer(teacher.access_token);
  const [group] = (await api.listClasses({ external_id: "north-3a" }, asTeacher)).items;
  const options = { questions: [{ expression: "7 * 8" }] };
  return api.createAssignment(group.id, { game: "worksheet", title: "Sevens", options }, asTeacher);
}

/** Stands in for the child. A portal would put the link's `url` in a frame, or draw the game itself like this. */
async function play(pupil: api.Tokens, homework: api.Assignment) {
  const asPupil = bearer(pupil.access_token);
  const game = await api.startAttempt(homework.id, {}, asPupil);
  const { session } = await api.createAnswer(game.id, { answer: "56" }, asPupil);
  assert.equal(session.status, "completed");
}

/** Reads the feed to its end. A portal saves the cursor with whatever it makes of the events. */
async function readFeed(cursor?: string) {
  const events: api.Event[] = [];
  for (let calls = 1; ; calls++) {
    const page = await api.listEvents({ types: types.join(), cursor }, asDistrict);
    events.push(...page.items);
    cursor = page.next_cursor;
    if (!page.has_more) return { events, cursor, calls };
  }
}

await importDistrict();

const receiver = createServer().listen(0, "127.0.0.1");
await once(receiver, "listening");
const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;
const webhook = await api.createWebhook({ url, types }, {}, asDistrict);
assert(webhook.secret);
const verifier = new Webhook(webhook.secret);

receiver.on("request", async (request, reply) => {
  try {
    // The signature is of the bytes as they came, so don't parse them first.
    const event = verifier.verify(await buffer(request), request.headers as Record<string, string>);
    receiver.emit("verified", event);
    reply.writeHead(204).end();
  } catch (error) {
    console.error(`Refused a delivery: ${error}`);
    reply.writeHead(400).end();
  }
});

try {
  const teacher = await signOn("t-1", "teacher");
  const pupil = await signOn("p-1", "player");
  const homework = await setHomework(teacher);
  console.log(`${teacher.user.name} set ${homework.title}`);

  const link = await api.createLaunchLink({ external_id: "p-1", assignment_id: homework.id }, {}, asDistrict);
  assert(link.url && link.user_id === pupil.user.id);
  console.log(`${pupil.user.name} can open it at ${link.url}`);

  // Listen first, as the delivery may come before the answer's reply.
  const delivery = once(receiver, "verified", { signal: AbortSignal.timeout(30_000) });
  await play(pupil, homework);
  const [event]: api.Event[] = await delivery;
  const { user_external_id, assignment_id, grade } = event.data;
  assert.deepEqual([user_external_id, assignment_id, grade], ["p-1", homework.id, 100]);
  console.log(`The webhook gave ${user_external_id} a grade of ${grade}`);

  const feed = await readFeed();
  const same = feed.events.find(({ id }) => id === event.id);
  assert.deepEqual(same, event);
  console.log("The feed has the same event");

  const { events, calls } = await readFeed(feed.cursor);
  assert.deepEqual({ events, calls }, { events: [], calls: 1 });
  console.log("Reading on from its cursor took one call, and found nothing new");
} finally {
  receiver.close();
  await api.deleteWebhook(webhook.id, asDistrict);
}
