// A teacher's term on the screens alone, with the gradebook checked after every step.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import {
  inspect,
  leaveCards,
  makeClass,
  press,
  pupilWithCard,
  reply,
  sees,
  solve,
  staffMember,
  url,
} from "./browser.js";

const TITLE = "Practice: Times tables";
const YEAR = new Date().getFullYear();

const dialog = (page) => page.getByRole("dialog");

async function submit(page, label) {
  await press(dialog(page), label);
  await page.getByRole("dialog").getByRole("button", { name: label, exact: true }).waitFor({ state: "detached" });
}

/** Opens the results, and waits until each row of the gradebook reads as expected. */
async function gradebookReads(page, classId, expected) {
  await page.goto(`${url}/play#/class/${classId}/results`);
  await page.reload();
  const rows = page.getByRole("group", { name: "Gradebook" }).locator("tbody tr");
  const read = async () => (await rows.allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim());
  for (let tries = 0; tries < 100 && !isDeepStrictEqual(await read(), expected); tries++) await sleep(100);
  assert.deepEqual(await read(), expected);
}

/** Scrolls a table to its last column on a phone, and checks that the first pupil's name has not moved. */
async function namesStayInView(page, name) {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 375, height: 667 });
  const table = page.getByRole("group", { name });
  const place = async () => (await table.getByRole("rowheader").first().boundingBox()).x;
  const before = await place();
  const scrolled = await table.evaluate((box) => {
    box.scrollLeft = box.scrollWidth;
    return box.scrollLeft;
  });
  assert(scrolled > 0, `${name} is too narrow to scroll`);
  assert.equal(await place(), before);
  await page.setViewportSize(size);
}

/** Answers some problems, and resolves to the session as it then is. */
async function answer(page, session, count, rightly = true) {
  for (let done = 0; done < count; done++) {
    await sees(page, `${session.question.number} of 10`);
    const right = await solve(session.question);
    await page.getByLabel("Your answer").fill(rightly ? right : String(+right + 1));
    ({ session } = await reply(page, "/answers", () => page.keyboard.press("Enter")));
    if (!rightly) await press(page, "Next");
  }
  return session;
}

async function begin(page) {
  await page.goto(`${url}/play#/`);
  await page.reload();
  await press(page, TITLE);
  return reply(page, "/attempts", () => press(page, "Start"));
}

/** Stands in for the clock reaching the due time, since the form's times are in whole minutes. */
async function fallDueNow(page, id) {
  await sleep(5);
  const { access_token } = await page.evaluate(() => JSON.parse(sessionStorage.getItem("arithmus.tokens")));
  const body = JSON.stringify({ due_at: new Date() });
  const headers = { authorization: `Bearer ${access_token}` };
  assert.equal((await fetch(`${url}/v1/assignments/${id}`, { method: "PATCH", body, headers })).status, 200);
}

test("a term: set, mistype, correct, extend, retry, move, archive", async (t) => {
  const page = await staffMember(t, "teacher", "teacher");
  const parallel = await makeClass(page, "4B");
  const group = await makeClass(page, "4A");
  const gradebook = (...rows) => gradebookReads(page, group.id, rows);
  const openWork = () => press(page.getByRole("group", { name: "Gradebook" }), TITLE);

  // The first reply to the import is lost. The cards still come, and leaving them asks first.
  await page.route(/dry_run=false/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByLabel("paste names").fill("One Alpha\nTwo Beta\nThere Gamma");
  await press(page, "Check the names");
  const { pupils: cards } = await reply(page, "dry_run=false", () => press(page, "Import 3 pupils"));
  await sees(page, cards[0].secret_words);
  await press(page, "Classes");
  await press(page, "Stay here");
  await sees(page, cards[2].secret_words);
  await leaveCards(page);
  const [one, two, three] = await Promise.all(cards.map((card) => pupilWithCard(t, group.class_code, card)));

  // Set, with the wrong skill and last year's date.
  await press(page, "Assignments");
  await press(page, "Set an assignment");
  await page.getByLabel("Game").selectOption("practice");
  await page.getByLabel("Skill").selectOption("long_division");
  await page.getByLabel("Due (optional)").fill(`${YEAR - 1}-03-01T16:00`);
  const work = await reply(page, "/assignments", () => press(page, "Set it"));
  assert.equal(work.due_at, `${YEAR - 1}-03-01T21:00:00Z`, "the form's times are local");
  await sees(page, "The due time has already passed");
  await press(page, "OK");
  await sees(page, "Practice · Long division");
  await gradebook("One Alpha Missing", "Two Beta Missing", "There Gamma Missing");

  // Correct the work, and a name.
  await press(page, "Assignments");
  await press(page, "Edit Practice: Long division");
  assert.equal(await dialog(page).getByLabel("Due (optional)").inputValue(), `${YEAR - 1}-03-01T16:00`);
  await dialog(page).getByLabel("Skill").selectOption("times_tables");
  await dialog(page)
    .getByLabel("Due (optional)")
    .fill(`${YEAR + 1}-03-01T16:00`);
  await inspect(page, "edit-assignment");
  await submit(page, "Save");
  await sees(page, "Practice · Times tables · 10 problems");
  await press(page, "Pupils");
  await press(page, "There Gamma");
  await press(page, "Name, language and time");
  await dialog(page).getByLabel("Given name").fill("Three");
  await submit(page, "Save");
  await gradebook("One Alpha Not started", "Two Beta Not started", "Three Gamma Not started");

  // Two have 4 right at the due time. One goes on to finish, and the other stops at 9.
  const first = await answer(one, await begin(one), 4);
  const second = await answer(two, await begin(two), 4);
  await answer(three, await begin(three), 10, false);
  await sees(three, "0 out of 100");
  await gradebook("One Alpha 40 (playing)", "Two Beta 40 (playing)", "Three Gamma 0");
  await fallDueNow(page, work.id);
  await answer(one, first, 6);
  await answer(two, second, 5);
  await sees(two, "The time for this work has run out");
  await sees(one, "6 answers came too late to count. With them, the grade would be 100.");
  await inspect(one, "late-report");
  await press(one, "Play one just for fun");
  await sees(one, "This game is just for fun");
  await gradebook("One Alpha 40 (late)", "Two Beta 40 (late)", "Three Gamma 0");
  await sees(page, "Got 0 of the last 10 right in “Times tables”.");
  await inspect(page, "term-results");

  // Extend for one pupil, then for all.
  await openWork();
  await press(page, "Retry, extend, excuse One Alpha");
  await dialog(page)
    .getByLabel("Their own due time")
    .fill(`${YEAR + 1}-03-08T16:00`);
  await submit(page, "Save");
  await gradebook("One Alpha 100", "Two Beta 40 (late)", "Three Gamma 0");
  await openWork();
  await sees(page, "2 of 3 got the mark");
  await inspect(page, "assignment");
  await namesStayInView(page, "Question by question");
  await press(page, `Edit ${TITLE}`);
  await dialog(page)
    .getByLabel("Due (optional)")
    .fill(`${YEAR + 1}-03-01T16:00`);
  await submit(page, "Save");
  await gradebook("One Alpha 100", "Two Beta 90 (playing)", "Three Gamma 0");

  // Retry: the end of a try offers the next.
  await openWork();
  await press(page, "Retry, extend, excuse Three Gamma");
  await dialog(page).getByLabel("Extra tries").fill("1");
  await submit(page, "Save");
  await three.reload();
  const retry = await reply(three, "/attempts", () => press(three, "Start try 2 of 2"));
  await answer(three, await answer(three, retry, 2, false), 8);
  await sees(three, `Your grade for “${TITLE}”: 80`);
  assert.equal(await three.getByRole("button", { name: "Start try" }).count(), 0);
  await gradebook("One Alpha 100", "Two Beta 90 (playing)", "Three Gamma 80");

  // Take the wrong pupil out, and put them back.
  await press(page, "One Alpha");
  await press(page, "Take out of the class");
  await press(page, "Take them out");
  await sees(page, "Taken out or moved");
  await gradebook("Two Beta 90 (playing)", "Three Gamma 80");
  await press(page, "Pupils");
  await reply(page, "/restore", () => press(page, "Put back"));
  await gradebook("One Alpha 100", "Two Beta 90 (playing)", "Three Gamma 80");

  // Copy the work to the parallel class, and move a pupil there.
  await openWork();
  await press(page, `Copy ${TITLE}`);
  await submit(page, "Make the copy");
  await gradebook("One Alpha 100", "Two Beta 90 (playing)", "Three Gamma 80");
  await press(page, "Three Gamma");
  await press(page, "Move to another class");
  await submit(page, "Next");
  await sees(page, "Move Three Gamma to 4B (teacher)?");
  await press(page, "Move them");
  await sees(page, "Taken out or moved");
  await gradebook("One Alpha 100", "Two Beta 90 (playing)");
  await gradebookReads(page, parallel.id, ["Three Gamma Not started"]);
  await press(page, "Three Gamma");
  await page.getByRole("row", { name: /Set in 4A.* 80$/ }).waitFor();
  await page.getByRole("row", { name: "Times tables 20 40% 0" }).waitFor();
  await inspect(page, "pupil");

  // Archive, then roll into next year.
  await page.goto(`${url}/play#/class/${group.id}/settings`);
  await press(page, "Archive the class");
  await press(page, "Archive it");
  await sees(page, "This class is archived");
  await inspect(page, "settings");
  await gradebook("One Alpha 100", "Two Beta 90 (unfinished)");
  await two.goto(`${url}/play#/`);
  await sees(two, "Dice roller");
  assert.doesNotMatch(await two.locator("main").innerText(), /Times tables|Carry on/);
  await press(page, "Settings");
  await press(page, "Roll into next year");
  await dialog(page).getByLabel("Name of next year's class").fill("5A");
  const next = await reply(page, "/rollover", () => press(page, "Make next year's class"));
  await page.getByRole("heading", { name: "5A" }).waitFor();
  await gradebookReads(page, next.id, ["One Alpha", "Two Beta"]);
  await gradebook("One Alpha 100", "Two Beta 90 (unfinished)");
  await pupilWithCard(t, group.class_code, cards[0]);
});

test("a teacher helps one of two namesakes, excuses the other, and clears up", async (t) => {
  const page = await staffMember(t, "teacher", "helper");
  const group = await makeClass(page, "Year 3");
  const title = "Practice: Adding within 10";
  const cards = [];
  for (const isSecond of [false, true]) {
    await press(page, "Add one pupil");
    await dialog(page).getByLabel("Given name").fill("Sam");
    await dialog(page).getByLabel("Family name").fill("Delta");
    if (isSecond) await sees(page, "Adding makes a second account");
    cards.push(await reply(page, "/pupils", () => press(page, "Add the pupil")));
    await leaveCards(page);
  }
  const sam = await pupilWithCard(t, group.class_code, cards[0]);
  await sam.goto(`${url}/play#/game/practice`);
  await sam.getByLabel("Skill").selectOption("add_within_10");
  await answer(sam, await reply(sam, "v1/sessions", () => press(sam, "Start")), 6, false);

  await press(page, "Results");
  await sees(page, "Made by:");
  await press(page, "Set practice for Sam Delta (samd) in Adding within 10");
  await submit(page, "Set it");
  await sees(page, "3 tries, best counts");
  await gradebookReads(page, group.id, ["Sam Delta (samd) Not started", "Sam Delta (samd2) Not set"]);
  await sees(page, `Already set: ${title}`);
  await press(page, title);
  await press(page, `Edit ${title}`);
  await dialog(page).getByLabel("Sam Delta (samd)").uncheck();
  await press(dialog(page), "Save");
  await dialog(page).getByText("Choose at least one pupil").waitFor();
  await dialog(page).getByLabel("Set for").selectOption({ label: "The whole class" });
  await submit(page, "Save");
  await press(page, "Retry, extend, excuse Sam Delta (samd2)");
  await dialog(page).getByLabel("Excused").check();
  await submit(page, "Save");
  await gradebookReads(page, group.id, ["Sam Delta (samd) Not started", "Sam Delta (samd2) Excused"]);

  await press(page, "Assignments");
  await press(page, `Delete ${title}`);
  await press(page, "Delete for good");
  await sees(page, "Nothing here yet");
  await press(page, "Settings");
  await press(page, "Delete the class");
  await press(page, "Delete for good");
  await page.getByText("2 pupils are in no class").click();
  await press(page, "Erase");
  await press(page, "Erase for good");
  await sees(page, "1 pupil is in no class");
});
