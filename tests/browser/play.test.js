import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  begin,
  call,
  cli,
  finishTyped,
  inspect,
  isInView,
  leaveCards,
  open,
  press,
  pupilWithCard,
  reply,
  SIZES,
  sees,
  solve,
  switchTo,
  url,
} from "./browser.js";
import { unmarked } from "./pseudo.js";

test("the quiz survives a reload, a double click, a dropped reply and an expired token", async (t) => {
  let [page, session] = await begin(t, "quiz", async (page) => {
    await page.getByLabel("How old").fill("5");
    await press(page, "Start");
    await sees(page, "aged 8 to 13");
    await inspect(page, "start");
    await page.getByLabel("How old").fill("9");
  });
  const wrong = (await solve(session.question)) === "A" ? "B" : "A";
  await page.locator(`#option-${wrong}`).dblclick();
  await sees(page, "Have another go");
  await inspect(page, "quiz");
  await page.reload();

  const sent = [];
  await page.route("**/answers", async (route) => {
    sent.push([route.request().headers()["idempotency-key"], route.request().postDataJSON().version]);
    if (sent.length === 1) await route.fetch().then(() => route.abort());
    else if (sent.length === 2)
      await route.fulfill({ status: 401, contentType: "application/problem+json", body: '{"code":"token_expired"}' });
    else await route.continue();
  });
  await page.locator(`#option-${await solve(session.question)}`).press("Enter");
  session = await (await page.waitForResponse((response) => response.status() === 201))
    .json()
    .then((result) => result.session);
  assert.deepEqual([sent, session.chances_left, session.score], [Array(3).fill([sent[0][0], 1]), 3, 10]);
  while (session.question) {
    await sees(page, `${session.question.number} of 10`);
    const letter = await solve(session.question);
    ({ session } = await reply(page, "/answers", () => page.locator(`#option-${letter}`).press("Enter")));
  }
  await sees(page, "You won!");
  await inspect(page, "report");
  assert.equal(await page.evaluate(() => localStorage.length), 0, "tokens stay in the tab");
  for (const [name, text] of [
    ["My progress", "What the stars mean"],
    ["Leaderboards", "(you)"],
    ["History", "10 of 10 done"],
    ["Games", "Average time"],
  ]) {
    await press(page, name);
    await sees(page, text);
    await inspect(page, name.toLowerCase().replace(" ", "-"));
  }
});

test("a drill is saved, resumed, finished and downloaded", async (t) => {
  const [page, session] = await begin(t, "drill", async (page) => {
    await page.getByLabel("initials").fill("abc");
    await page.getByLabel("Level").selectOption("4");
  });
  await press(page, "Save and quit");
  await press(page, "Carry on");
  await finishTyped(page, session);
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download the score file")]);
  assert.match(unmarked(readFileSync(await file.path(), "utf8")), /Initials: ABC[\s\S]*Total over all drills: 445/);
});

for (const [skill, drawing] of [
  ["column_subtraction", ".sheet"],
  ["long_division", ".sheet"],
  ["add_fractions", ".steps .fraction"],
]) {
  test(`practice draws its working for ${skill}`, async (t) => {
    const [page] = await begin(t, "practice");
    // Unseeded, the problem could be one like 356 − 199, which is worked without columns.
    await switchTo(page, await call(page, "v1/sessions", { game: "practice", skills: [skill], seed: "s0" }));
    await press(page, "Hint");
    await page.locator(drawing).or(page.locator(".steps")).first().waitFor();
    await inspect(page, `hint-${skill}`);
    await page.getByLabel("Your answer").fill("9999");
    const { session } = await reply(page, "/answers", () => press(page, "Check"));
    await sees(page, "Here is how");
    await page.locator(drawing).first().waitFor();
    await inspect(page, `steps-${skill}`);
    await press(page, "Next");
    await finishTyped(page, session);
  });
}

test("holding Enter spends one quiz chance, and a lost quiz shows its answer", async (t) => {
  let [page, session] = await begin(t, "quiz", (page) => page.getByLabel("How old").fill("9"));
  await page.setViewportSize(SIZES.sideways);
  for (let chances = 3; ; chances--) {
    const { question } = session;
    const right = await solve(question);
    const wrong = page.locator(`#option-${right === "A" ? "B" : "A"}`);
    await sees(page, `${question.number} of 10`);
    await wrong.focus();
    ({ session } = await reply(page, "/answers", () => page.keyboard.down("Enter")));
    await sees(page, "Not quite");
    if (chances > 0) await isInView(page, page.locator(".question"));
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    assert.equal(session.chances_left, chances);
    if (chances === 0) {
      await page.reload();
      await sees(page, "Worth another look");
      const { value } = question.options.find(({ letter }) => letter === right);
      assert.match(await page.locator(".misses li").last().innerText(), RegExp(`The answer is ${value}\\.`));
      return inspect(page, "quiz-lost");
    }
    await page.reload();
    await sees(page, "Chances");
    assert(await wrong.isDisabled(), "the option that was tried is marked");
    ({ session } = await reply(page, "/answers", () => page.keyboard.press(right)));
    assert.equal(session.chances_left, chances);
  }
});

test("on a touch screen, a keypad types, a hint is kept and a double Enter skips nothing", async (t) => {
  const touch = { hasTouch: true, isMobile: true, viewport: SIZES.phone };
  const choose = (page) => page.getByLabel("Skill").selectOption("long_division");
  const [page] = await begin(t, "practice", choose, touch);
  const box = page.getByLabel("Your answer");
  await press(page, "Check");
  await sees(page, "Fill this in first.");
  for (const key of ["Minus", "1", "Point", "5", "space", "Fraction line", "9", "Delete", "Remainder", "2"])
    await page.getByRole("button", { name: key, exact: true }).tap();
  assert.equal(await box.inputValue(), "-1.5 / R 2");
  await press(page, "Check");
  await page.locator("form #alert").waitFor();
  await inspect(page, "keypad");
  await page.setViewportSize(SIZES.phone);

  await reply(page, "/hint-steps", () => press(page, "Hint"));
  const { steps } = await reply(page, "/hint-steps", () => press(page, "Next step"));
  const newest = page.locator(".steps > li").nth(1);
  await isInView(page, newest, page.locator(".reminder"));
  await page.reload();
  await newest.waitFor();
  assert.equal(await page.locator(".steps > li").count(), steps.length);

  await box.fill("9999");
  const { session } = await reply(page, "/answers", () => box.press("Enter"));
  await sees(page, "You put 9999.");
  await page.keyboard.press("Enter");
  await press(page, "Next");
  const answer = await solve(session.question);
  await box.fill(answer);
  await box.press("Enter");
  await sees(page, `You put ${answer}.`);
  const [verdict, prompt] = [
    await page.locator(".feedback").boundingBox(),
    await page.locator("#prompt").boundingBox(),
  ];
  assert(verdict.y < prompt.y);
  await inspect(page, "after-right");
  await page.setViewportSize(SIZES.sideways);
  await page.evaluate(() => scrollTo(0, 0));
  await isInView(page, page.locator(".feedback"), page.locator(".question"));
});

test("a teacher goes from a class list to a gradebook, and a hostile name stays text", async (t) => {
  const name = "<img src=x onerror=alert(1)>";
  cli("user add --role teacher teacher");
  const page = await open(t);
  await inspect(page, "sign-in");
  await page.getByLabel("Username").last().fill("teacher");
  await page.getByLabel("Password").fill("correct horse");
  await press(page, "Sign in");
  await press(page, "Classes");
  await page.getByLabel("Class name").fill("Year 4");
  await inspect(page, "classes");
  await press(page, "Make the class");
  await page.getByLabel("A class list").setInputFiles({
    name: "class.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(`Year 4\nFirst name,Surname\n${name},One\nPupil,Two\n`),
  });
  await sees(page, "taken for a title");
  await inspect(page, "roster");
  const { class_code, pupils } = await reply(page, "dry_run=false", () => press(page, "Import 2 pupils"));
  await sees(page, pupils[0].secret_words);
  await inspect(page, "cards");
  await leaveCards(page);
  await press(page, "Assignments");
  await press(page, "Set an assignment");
  await page.getByLabel("Title").fill("Tables");
  await page.getByLabel("Game").selectOption("drill");
  await page.getByLabel("Level").selectOption("2");
  await press(page, "Set it");
  await page.getByRole("rowheader", { name: "Tables" }).waitFor();
  await inspect(page, "assignments");

  const pupil = await pupilWithCard(t, class_code, pupils[0]);
  await sees(pupil, `Hello, ${name} One!`);
  await press(pupil, "Tables");
  await finishTyped(pupil, await reply(pupil, "/attempts", () => press(pupil, "Start")));

  await press(page, "Results");
  await page.getByRole("row", { name: `${name} One 100` }).waitFor();
  await inspect(page, "results");
  assert.deepEqual([await page.locator("td.heat").count(), await page.locator("img").count()], [10, 0]);
});

test("a game that the client doesn't know is left out", async (t) => {
  const page = await open(t);
  const game = { game: "newcomer", title: "Newcomer" };
  const listed = ({ items }) => ({ items: [...items, game] });
  for (const [path, change] of Object.entries({
    "games?*": listed,
    "sessions?*": listed,
    "me/assignments": listed,
    "me/stats": (stats) => ({ ...stats, newcomer: { games_played: 1 } }),
    "games/newcomer": () => game,
  }))
    await page.route(`${url}/v1/${path}`, async (route) =>
      route.fulfill({ json: change(await (await route.fetch()).json()) }),
    );
  await press(page, "Play as a guest");
  await sees(page, "Dice roller");
  assert.doesNotMatch(await page.locator("main").innerHTML(), /newcomer/i);
  await press(page, "My progress");
  await sees(page, "What the stars mean");
  assert.doesNotMatch(await page.locator("main").innerHTML(), /newcomer/i);
  await page.goto(`${url}/play#/game/newcomer`);
  await sees(page, "can't be played here");
});

test("the API docs open with no outside request", async (t) => {
  await (await open(t, `${url}/docs`)).getByText("Start a game", { exact: true }).waitFor();
});
