// A portal on another origin frames the client by launch links.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { cli, finishTyped, inspect, open, press, reply, sees, url } from "./browser.js";

const key = cli("district add District").toString().trim();

async function post(path, body) {
  const init = { method: "POST", body: JSON.stringify(body), headers: { authorization: `Bearer ${key}` } };
  const response = await fetch(`${url}/v1/${path}`, init);
  assert(response.ok, await response.clone().text());
  return response.json();
}

const there = `?school_id=${(await post("schools", { name: "North" })).id}`;
const group = `classes/${(await post(`classes${there}`, { name: "Otters" })).id}`;
await post(`users${there}`, { external_id: "head", name: "Head Teacher", role: "admin" });
await post(`users${there}`, { external_id: "t-1", name: "Teacher One" });
await post(`${group}/teachers`, { external_id: "t-1" });
for (const [external_id, family_name] of Object.entries({ "p-1": "One", "p-2": "Two" }))
  await post(`${group}/pupils`, { given_name: "Pupil", family_name, external_id });
const work = await post(`${group}/assignments`, { game: "drill", options: { level: 1 }, title: "Adding" });

const portal = createServer((request, response) => {
  const link = decodeURIComponent(request.url.slice(2));
  response.setHeader("content-type", "text/html");
  response.end(`<script>heard = []; onmessage = ({ origin, data }) => heard.push({ origin, ...data })</script>
    <iframe src="${link}" width="1200" height="700"></iframe>`);
}).listen(0, "127.0.0.1");
await once(portal, "listening");
after(() => portal.close().closeAllConnections());

const linkFor = async (body) => (await post("launch-links", body)).url;
const framing = (link) => `http://localhost:${portal.address().port}/?${encodeURIComponent(link)}`;

test("a pupil plays in the frame, and the portal hears once when the game ends", async (t) => {
  const link = await linkFor({ external_id: "p-1", assignment_id: work.id });
  const page = await open(t, framing(link));
  const frame = page.frameLocator("iframe");
  await sees(frame, "Tries used");
  assert.equal(await frame.getByText(/Sign out|guest|Leaderboards/i).count(), 0);
  const session = await reply(page, "/attempts", () => press(frame, "Start"));
  await press(frame, "Save and quit");
  await sees(frame, "Saved!");
  await press(frame, "Carry on");
  await finishTyped(page, session, frame);
  const [{ score, ...message }, ...others] = await page.evaluate(() => globalThis.heard);
  const about = { session_id: session.id, assignment_id: work.id, game: "drill", status: "completed" };
  assert.deepEqual([message, others], [{ origin: url, type: "arithmus.session.finished", ...about }, []]);
  assert(score > 0);

  await page.goto(framing(await linkFor({ external_id: "p-2", assignment_id: work.id })));
  await sees(frame, "0 of 1");
  await page.goto(framing(link));
  await sees(frame, "This link has been used");
  await sees(frame, "Open this again from your school's site");
});

test("a link to no work opens at home, and never falls back to the public sign-in", async (t) => {
  const page = await open(t, await linkFor({ external_id: "p-2" }));
  await sees(page, "Hello");
  await page.reload();
  await sees(page, "Adding");
  await press(page, "Sign out");
  await sees(page, "Open this again from your school's site");
  await inspect(page, "portal-signed-out");
});

test("a teacher's link shows the results, and an admin's leads to the audit log", async (t) => {
  const page = await open(t, await linkFor({ external_id: "t-1", role: "teacher", assignment_id: work.id }));
  await page.getByRole("row", { name: /Pupil One 100/ }).waitFor();

  await page.goto(await linkFor({ external_id: "head", role: "teacher" }));
  await press(page, "School");
  await press(page, "Audit log");
  await page.getByRole("row", { name: "District (API key) Made a card Pupil Two Otters" }).waitFor();
  await inspect(page, "audit-log");
  await press(page, "Pupil One");
  await sees(page, "Show everyone");
  assert.equal(await page.getByRole("row", { name: "Pupil Two" }).count(), 0);
});
