// A teacher's own questions, the tables check, sheets to print and the map of skills.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  finishTyped,
  inspect,
  leaveCards,
  makeClass,
  open,
  press,
  pupilWithCard,
  reply,
  sees,
  solve,
  staffMember,
} from "./browser.js";

const WORDING = "Share 12 <b>pens</b> among 3 children. How many each?";

async function guestAt(t, game) {
  const page = await open(t);
  await press(page, "Play as a guest");
  await page.locator(`a[href="#/game/${game}"]`).click();
  await sees(page, "How to play");
  return page;
}

/** Types an answer, and resolves to the server's reply. */
async function answer(page, typed) {
  await page.getByLabel("Your answer").fill(typed);
  return reply(page, "/answers", () => page.keyboard.press("Enter"));
}

test("a worksheet is pasted, corrected, printed, set, played and marked", async (t) => {
  const page = await staffMember(t, "teacher", "teacher");
  await press(page, "Worksheets");
  await press(page, "New worksheet");
  await page.getByLabel("Title").fill("Week 1");
  const lines = ["1. 15% of 40", "2. 12.5 - 3.75", `3. ${WORDING} | 12 ÷ 3`, "4. 2 + 3 × (14 − 9) × 126 − 187"];
  await page.getByLabel("one on each line").fill([...lines, "5. 7 ×"].join("\n"));
  await press(page, "Save");
  await sees(page, "Line 5");
  await inspect(page, "set-refused");
  await page.keyboard.press("Escape");
  assert.match(await page.getByLabel("one on each line").inputValue(), /15% of 40/, "Escape keeps the typing");
  await page.getByLabel("one on each line").fill(lines.join("\n"));
  await press(page, "Save");
  await page.getByRole("row", { name: /15% of 40.* 6$/ }).waitFor();
  await inspect(page, "sets");

  await press(page, "Print a sheet");
  const sheet = page.frameLocator("iframe");
  await sheet.getByText(WORDING).waitFor();
  assert.equal(await sheet.locator(".key").evaluate((key) => getComputedStyle(key).breakBefore), "page");
  assert.deepEqual(await sheet.locator(".key b").allInnerTexts(), ["6", "8.75", "4", "1705"]);
  await inspect(page, "sheet");
  await press(page, "Back");
  await sees(page, "New worksheet");

  const group = await makeClass(page, "5A");
  await page.getByLabel("paste names").fill("One Alpha");
  await press(page, "Check the names");
  const { pupils } = await reply(page, "dry_run=false", () => press(page, "Import 1 pupil"));
  await leaveCards(page);
  await press(page, "Assignments");
  await press(page, "Set an assignment");
  await page.getByLabel("Game").selectOption("worksheet");
  await inspect(page, "set-worksheet");
  await page.locator("select[name=set_id]").selectOption({ label: "Week 1" });
  await press(page, "Set it");
  await page.getByRole("rowheader", { name: "Week 1" }).waitFor();

  const pupil = await pupilWithCard(t, group.class_code, pupils[0]);
  await press(pupil, "Week 1");
  await press(pupil, "Start");
  await sees(pupil, "1 of 4");
  await answer(pupil, "6");
  await sees(pupil, "2 of 4");
  await answer(pupil, "9.25");
  await pupil.locator(".sheet").first().waitFor();
  await inspect(pupil, "steps-decimals");
  await press(pupil, "Next");
  await sees(pupil, WORDING);
  await press(pupil, "Hint");
  await inspect(pupil, "worded");
  assert.doesNotMatch(await pupil.locator("main").innerText(), /÷/);
  await answer(pupil, "4");
  await sees(pupil, "4 of 4");
  await answer(pupil, "1");
  await pupil.locator(".steps summary").first().waitFor();
  assert.equal(await pupil.locator(".sheet:visible").count(), 0, "long workings begin folded");
  await pupil.locator(".steps summary").last().click();
  await inspect(pupil, "steps-folded");

  await press(page, "Week 1");
  await page.getByRole("row", { name: /One Alpha 50/ }).waitFor();
  await inspect(page, "worksheet-results");
});

test("the tables check sends what was typed when its time runs out, and lists the misses", async (t) => {
  const page = await guestAt(t, "tables_check");
  await page.getByLabel("Next button").check();
  let session = await reply(page, "/v1/sessions", () => press(page, "Start"));
  const missed = [];
  for (let asked = 0; asked < 28; asked++) {
    if (asked > 0) session = await reply(page, "/next", () => press(page, "Next"));
    await sees(page, session.question.prompt);
    const right = await solve(session.question);
    if (asked === 3) {
      await page.getByLabel("Your answer").fill(right);
      assert.equal((await reply(page, "/answers", () => {})).correct, true);
    } else if (asked === 4) {
      missed.push(`${session.question.expression.replace("*", "×")}\nYou put 1. The answer is ${right}.`);
      await answer(page, "1");
      await inspect(page, "check-between");
    } else await answer(page, right);
  }
  await sees(page, "Worth another look");
  assert.deepEqual(await page.locator("main li").allInnerTexts(), missed);
  await sees(page, "24 of 25");
  await inspect(page, "check-report");
});

test("the tables check moves on by itself, also after a reload in the gap", async (t) => {
  const page = await guestAt(t, "tables_check");
  await press(page, "Start");
  await sees(page, "Practice question 1");
  await answer(page, "1");
  await sees(page, "Get ready");
  await page.reload();
  await sees(page, "Practice question 2");
  await inspect(page, "check");
});

test("chosen tables are practised, and the map shows what changed and what to try next", async (t) => {
  const page = await guestAt(t, "practice");
  await page.getByLabel("7", { exact: true }).check();
  await inspect(page, "start-practice");
  await press(page, "Print a sheet");
  const version = await page.frameLocator("iframe").getByText("Version").first().innerText();
  await press(page, "Other problems");
  await page.frameLocator("iframe").getByText("Version").filter({ hasNotText: version }).first().waitFor();
  await press(page, "Back");
  await page.getByLabel("7", { exact: true }).check();
  const session = await reply(page, "/v1/sessions", () => press(page, "Start"));
  assert.deepEqual(session.tables, [7]);
  await finishTyped(page, session);
  await sees(page, /Times tables.*mastered/i);
  await inspect(page, "report-skills");
  await press(page, "My progress");
  await page.getByRole("button", { name: /Times tables.*Mastered: 10 of your last 10/ }).waitFor();
  await inspect(page, "map");
  const next = await reply(page, "/v1/sessions", () => press(page, "Try it"));
  assert.notEqual(next.question.skill, "times_tables");
});
