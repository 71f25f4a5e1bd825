import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  cli,
  finishTyped,
  inspect,
  leaveCards,
  open,
  press,
  pupilWithCard,
  reply,
  sees,
  solve,
  url,
} from "./browser.js";

async function begin(t, game, fill = async () => {}) {
  const page = await open(t);
  await press(page, "Play as a guest");
  await page.locator(`a[href="#/game/${game}"]`).click();
  await sees(page, "How to play");
  await fill(page);
  return [page, await reply(page, "/v1/sessions", () => press(page, "Start"))];
}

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
    ["My progress", "Average time"],
    ["Leaderboards", "(you)"],
    ["Games", "Dice roller"],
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
  assert.match(readFileSync(await file.path(), "utf8"), /Initials: ABC[\s\S]*Total over all drills: 445/);
});

for (const [skill, drawing] of [
  ["column_subtraction", ".sheet"],
  ["long_division", ".sheet"],
  ["add_fractions", ".steps .fraction"],
]) {
  test(`practice draws its working for ${skill}`, async (t) => {
    const [page] = await begin(t, "practice", (page) => page.getByLabel("Skill").selectOption(skill));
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

test("the puzzle fits one screen and is played by touch and by keyboard", async (t) => {
  const [page] = await begin(t, "puzzle");
  const colour = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => getComputedStyle(element).color);
  await page.locator("#cell-0").press("ArrowRight");
  await press(page, "Pencil");
  await press(page, "4");
  await page.getByRole("button", { name: /Row 1, column 2.*pencil marks 4/ }).waitFor();
  await press(page, "Pencil");
  for (let filled = 0; filled < 24; filled++) {
    await press(page, "Hint");
    await sees(page, "Look at");
    if (filled === 4) await inspect(page, "puzzle-hint");
    const { cell, digit } = await reply(page, "/hints", () => press(page, "Show me the digit"));
    await press(page, "OK");
    const id = `#cell-${cell.row * 5 + cell.col}`;
    if (filled === 15) {
      await press(page, String((digit + 1) % 10));
      assert.equal(await colour(`${id}.wrong`), "rgb(0, 0, 0)");
      await inspect(page, "puzzle", { fitsOneScreen: true });
    }
    await page.locator(id).press(String(digit));
    assert.equal(await colour(`${id}.correct`), "rgb(11, 110, 46)");
  }
  await sees(page, "You solved it!");
  assert.equal(await page.locator(".sum.complete").count(), 10);
});

test("a battle shows its dice, and the roller its odds", async (t) => {
  const [page] = await begin(t, "battle");
  await page.getByLabel("How many").fill("1");
  await press(page, "Fire attack");
  await sees(page, "You rolled 1d6");
  await inspect(page, "battle");
  await page.getByLabel("How many").fill("150");
  await press(page, "Magic attack");
  await sees(page, "The battle is over!");
  await page.goto(`${url}/play#/roller`);
  await press(page, "Roll");
  await sees(page, "12.24");
  await inspect(page, "roller");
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
    "me/stats": (stats) => ({ ...stats, newcomer: {} }),
    "games/newcomer": () => game,
  }))
    await page.route(`${url}/v1/${path}`, async (route) =>
      route.fulfill({ json: change(await (await route.fetch()).json()) }),
    );
  await press(page, "Play as a guest");
  await sees(page, "Dice roller");
  assert.doesNotMatch(await page.locator("main").innerHTML(), /newcomer/i);
  await press(page, "My progress");
  await sees(page, "Average time");
  assert.doesNotMatch(await page.locator("main").innerHTML(), /newcomer/i);
  await page.goto(`${url}/play#/game/newcomer`);
  await sees(page, "can't be played here");
});

test("the API docs open with no outside request", async (t) => {
  await (await open(t, `${url}/docs`)).getByText("Start a game", { exact: true }).waitFor();
});
