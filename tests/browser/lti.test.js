// Launches from Open edX's own platform code, inside a third-party frame.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { cli, finishTyped, inspect, open, press, ROOT, reply, sees, start, url } from "./browser.js";

const lms = await start("python3", [`${ROOT}tests/checks/edx_platform.py`, url], "stdout");
cli(
  `lti add --issuer ${lms} --client-id tool --deployment-id 1 --auth-url ${lms}/auth --token-url ${lms}/token --jwks-url ${lms}/jwks`,
);
const gradebook = async () => (await fetch(`${lms}/state`)).json();

/** Opens the course as if its frame had thrown away the cookie that the login tries, as Safari does. */
async function withoutCookies(t, query) {
  const page = await open(t, "about:blank");
  await page.route(`${url}/lti/login*`, (route) => route.continue({ url: `${route.request().url()}&probed=1` }));
  await page.goto(`${lms}/course?${query}`);
  return page;
}

const isGrade = ({ gradingProgress }) => gradingProgress === "FullyGraded";

async function scoreThat(fits) {
  for (let tries = 0; tries < 200; tries++) {
    const score = (await gradebook()).scores.find(fits);
    if (score) return score;
    await sleep(200);
  }
  assert.fail("the score never came");
}

/** The course's page with the tool as its whole window, where it can be inspected. */
async function unframed(t, query) {
  const page = await open(t, `${lms}/course?${query}`);
  await page.goto(await page.locator("iframe").getAttribute("src"));
  return page;
}

test("with cookies blocked, a choice made in a new window comes back through the frame", async (t) => {
  const page = await withoutCookies(t, "role=instructor&pick=1");
  const frame = page.frameLocator("iframe");
  const [popup] = await Promise.all([page.waitForEvent("popup"), press(frame, "Open Arithmus in a new window")]);
  await popup.getByLabel("Game").selectOption("Quiz");
  await Promise.all([popup.waitForEvent("close"), press(popup, "Add to the course")]);
  await frame.getByText("Added").waitFor();
  assert.equal((await gradebook()).items[0].custom.game, "quiz");
});

test("a teacher picks a game from its samples, with a due time in their own zone", async (t) => {
  const picker = await unframed(t, "role=instructor&pick=1");
  await picker.getByLabel("Game").selectOption("Practice");
  await inspect(picker, "picker");
  await picker.getByLabel("Game").selectOption("Drill");
  await picker.getByLabel("Level").selectOption("3");
  await sees(picker, /What is \d ÷ \d\?.*remainder/);
  await picker.getByLabel("Level").selectOption("2");
  await picker.getByLabel("Due").fill("2020-01-31T16:00");
  await sees(picker, "This time has passed");
  await picker.getByLabel("Due").fill("2099-01-31T16:00");
  await picker.getByRole("button").click();
  await picker.getByText("Added").waitFor();
  const [{ lineItem, custom }] = (await gradebook()).items;
  assert.equal(lineItem.scoreMaximum, 100);
  assert.deepEqual([custom.game, custom.level, custom.due_at], ["drill", "2", "2099-01-31T21:00:00Z"]);
});

test("a pupil gets a focused page, and the LMS their progress and then their grade", async (t) => {
  const page = await open(t, `${lms}/course?role=student`);
  const frame = page.frameLocator("iframe");
  const exits = frame.getByText(/Sign out|guest|just for fun|Leaderboards/i);
  await sees(frame, "Tries used");
  assert.equal(await exits.count(), 0);
  const session = await reply(page, "/attempts", () => press(frame, "Start"));
  await press(frame, "Save and quit");
  await sees(frame, "Saved!");
  assert.equal(await exits.count(), 0);
  assert.equal((await scoreThat(() => true)).activityProgress, "InProgress");

  await press(frame, "Back to the activity");
  await press(frame, "Carry on");
  await finishTyped(page, session, frame);
  const { userId, scoreGiven } = await scoreThat(isGrade);
  assert.deepEqual([userId, scoreGiven], ["student", 100]);

  // This frame may store nothing, so a reload loses its tokens.
  await page.frames()[1].evaluate(() => location.reload());
  await sees(frame, "Open this activity from your course again");
  assert.equal(await exits.count(), 0);
});

test("a teacher's launch opens the activity's results, with a preview and a fresh start", async (t) => {
  const page = await unframed(t, "role=instructor");
  const pupil = page.getByRole("row", { name: /Student Example 100 1 of 1/ });
  await pupil.waitFor();
  await sees(page, "Its grades go to the course's gradebook");
  await inspect(page, "activity");
  const session = await reply(page, "/preview", () => press(page, "Preview"));
  await sees(page, "It is never graded");
  await finishTyped(page, session);
  await press(page, "Back to the activity");
  await pupil.waitFor();
  assert.equal((await gradebook()).scores.filter(isGrade).length, 1);

  await press(page, "Start pupils afresh");
  await press(page, "Start afresh");
  await page.getByRole("row", { name: /Student Example.* 0 of 1/ }).waitFor();

  await press(page, "Back to Maths 4");
  await press(page, "Set an assignment");
  await page.getByLabel("Title").fill("Extra quiz");
  await press(page, "Set it");
  await sees(page, "not an activity in your LMS");
  const pupilsPage = await unframed(t, "role=student");
  await sees(pupilsPage, "Extra quiz");
  await inspect(pupilsPage, "launched");
  await pupilsPage.reload();
  await press(pupilsPage, "Extra quiz");
  await press(pupilsPage, "Start");
  await sees(pupilsPage, "Chances");
});

test("with cookies blocked, the LMS's storage carries the launch", async (t) => {
  const page = await open(t, "about:blank");
  await page.route(`${lms}/auth*`, (route) =>
    page
      .context()
      .clearCookies()
      .then(() => route.continue()),
  );
  const fromStorage = page.waitForRequest((request) => Boolean(request.postData()?.includes("&binding=")));
  await page.goto(`${lms}/course?role=student&storage=1`);
  await fromStorage;
  await sees(page.frameLocator("iframe"), "Tries used");
});

test("with cookies blocked and no storage, a new window does", async (t) => {
  const page = await withoutCookies(t, "role=student");
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    press(page.frameLocator("iframe"), "Open Arithmus in a new window"),
  ]);
  await sees(popup, "Tries used");
});
