// A teacher puts a class list right on the preview, comes back with a corrected one, and hands the class on.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect, leaveCards, makeClass, press, ROOT, reply, sees, staffMember } from "./browser.js";

async function newClass(t, teacher, name) {
  const page = await staffMember(t, "teacher", teacher);
  const { class_code } = await makeClass(page, name);
  return { page, class_code };
}

const upload = (page, buffer) =>
  page.getByLabel("A class list").setInputFiles({ name: "list", mimeType: "text/csv", buffer });
const choose = (page, label, option) =>
  reply(page, "dry_run=true", () => page.getByLabel(label).selectOption({ label: option }));

async function paste(page, names) {
  await page.getByLabel("paste names").fill(names);
  await reply(page, "dry_run=true", () => press(page, "Check the names"));
}

async function imported(page, label) {
  const { pupils } = await reply(page, "dry_run=false", () => press(page, label));
  return pupils.map(({ name, outcome }) => `${name}: ${outcome}`);
}

test("a list that can't be read is put right on the preview", async (t) => {
  const { page } = await newClass(t, "first", "Year 4");
  await upload(page, readFileSync(`${ROOT}tests/cases/rosters/macroman.csv`));
  await sees(page, "suggest the wrong encoding");
  await inspect(page, "roster-problems");
  await choose(page, "Encoding", "Western European (Mac)");
  await sees(page, "Müller");

  await upload(page, Buffer.from("First name,Pet\nOne,Rex\nTwo,Tibbles\n"));
  await press(page, "The columns above are right");
  await sees(page, "Import 2 pupils");

  await upload(page, Buffer.from("Alpha,One\nBeta,Two\nGamma,Three\nDelta,Four\n"));
  await sees(page, "no headings that we know");
  await choose(page, "Use of column A", "Family name");
  await choose(page, "Use of column B", "Given name");
  await sees(page, "whether the list has headings");
  await choose(page, "Headings", "There are none");
  await page.getByLabel("Import row 3").uncheck();
  await sees(page, "You left it out");
  await page.getByLabel("Import row 4").uncheck();
  await sees(page, "Import 2 pupils");
  await page.getByLabel("Import row 4").check();
  await sees(page, "Import 3 pupils");
  await inspect(page, "roster-preview");
  assert.deepEqual(await imported(page, "Import 3 pupils"), [
    "One Alpha: created",
    "Two Beta: created",
    "Four Delta: created",
  ]);
});

test("a spelling is corrected, a namesake joins late, and the class is handed on", async (t) => {
  const { page } = await newClass(t, "second", "Year 4");
  await paste(page, "Five Alhpa\nTwo Beta\nMrs Gamma");
  await press(page, "Leave it out");
  assert.equal((await imported(page, "Import 2 pupils")).length, 2);
  await leaveCards(page);

  await paste(page, "Five Alpha\nTwo Beta");
  await sees(page, "This could be Five Alhpa");
  await inspect(page, "roster-question");
  await choose(page, "Who row 1 is", "Five Alhpa (fivea)");
  await sees(page, "from Five Alhpa to Five Alpha");
  assert.deepEqual(await imported(page, "Import 2 pupils"), ["Five Alpha: renamed", "Two Beta: unchanged"]);
  await press(page, "OK");
  await page.getByRole("rowheader", { name: "Five Alpha" }).waitFor();

  await paste(page, "Two Bet");
  await page.getByLabel("paste names").fill("Two Beta");
  assert.equal(await page.getByRole("button", { name: "Import 1 pupil" }).count(), 0);
  await paste(page, "Two Beta");
  await choose(page, "Who row 1 is", "A new child");
  assert.deepEqual(await imported(page, "Import 1 pupil"), ["Two Beta: created"]);
  await leaveCards(page);

  const next = await newClass(t, "third", "Year 5");
  await page.getByLabel("Code of the class").fill(next.class_code);
  await press(page, "Choose who goes");
  await sees(page, "Hand on to Year 5 (third)?");
  await page.getByRole("dialog").getByLabel("Two Beta").last().uncheck();
  await inspect(page, "hand-on");
  await press(page, "Hand them on");
  await sees(page, "2 pupils were handed on");
  await press(page, "OK");
  await sees(page, "Not kept by you");
  assert.equal(await page.getByRole("button", { name: "New card for" }).count(), 1);
  await next.page.reload();
  await sees(next.page, "Also in Year 4 (second)");
  assert.equal(await next.page.getByRole("button", { name: "New card for" }).count(), 2);
  await inspect(next.page, "handed-on");
});
