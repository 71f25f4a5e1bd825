import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { begin, call, inspect, open, press, ROOT, sees, url } from "./browser.js";
import { unmarked } from "./pseudo.js";

async function registered(t, username, remember) {
  const page = await open(t, `${url}/play#/register`);
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill("correct horse");
  await page.getByLabel("keep me signed in").setChecked(remember);
  await press(page, "Make my account");
  await sees(page, `Hello, ${username}!`);
  return page;
}

/** Holds back the replies to a path. Resolves to a function that lets them go once one is waiting. */
async function holdBack(page, path) {
  const waiting = [];
  let arrived;
  const first = new Promise((resolve) => (arrived = resolve));
  await page.route(path, async (route) => {
    const response = await route.fetch();
    waiting.push(() => route.fulfill({ response }).catch(() => {}));
    arrived();
  });
  const release = async () => {
    await Promise.all(waiting.map((letGo) => letGo()));
    // A reply that was going to be drawn has been by the time that another has come back.
    await page.evaluate(() => fetch("healthz").then((response) => response.text()));
  };
  return { first, release };
}

test("a guest is told the truth, warned, and keeps every game in a new account", async (t) => {
  const [page] = await begin(t, "practice");
  for (let made = 0; made < 30; made++)
    await call(page, "v1/sessions", { game: "drill", initials: "ABC", level: 1 + (made % 5) });
  await press(page, "Save and quit");
  await sees(page, "will be lost when you close this tab");
  await inspect(page, "saved-guest");
  await press(page, "Sign out");
  await sees(page, "gone for good");
  await inspect(page, "guest-warning");
  await page.locator("dialog").getByRole("link").click();
  await page.getByLabel("Username").fill("a");
  await page.getByLabel("Password").fill("correct horse");
  await press(page, "Make my account");
  await sees(page, "Username: It must be 3 to 64");
  await inspect(page, "register");
  await page.getByLabel("Username").fill("former-guest");
  await press(page, "Make my account");
  await sees(page, "Hello, former-guest!");
  await inspect(page, "home-saved");
  await press(page, "Sign out");

  await page.getByLabel("Username").last().fill("former-guest");
  await page.getByLabel("Password").fill("correct horse");
  await press(page, "Sign in");
  await press(page, "All my saved games");
  await sees(page, "Level 5: 0 of 10 done");
  await inspect(page, "history");
  await press(page, "Show earlier games");
  await page.getByRole("link", { name: /Practice: 0 points/ }).waitFor();
  assert.equal(await page.locator(".saved").count(), 31);
});

for (const remember of [false, true]) {
  test(`signing out empties every tab at once, ${remember ? "if" : "unless"} remembered`, async (t) => {
    const name = `secret-name-${remember}`;
    const page = await registered(t, name, remember);
    const kept = await page.evaluate(() => sessionStorage["arithmus.tokens"] ?? localStorage["arithmus.tokens"]);
    assert.doesNotMatch(await page.title(), /secret-name/);
    const { id } = await call(page, "v1/sessions", { game: "quiz", name, age: 9 });
    const [other] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open("play"))]);
    await sees(other, name);
    await page.goto(`${url}/play#/play/${id}`);
    const answer = await holdBack(page, "**/answers");
    const logout = await holdBack(page, "**/logout");
    await page.locator("#option-A").click();
    await answer.first;
    await press(page, "Sign out");
    for (const tab of [page, other]) await sees(tab, "Welcome to Arithmus");
    await logout.first;
    await answer.release();
    for (const tab of [page, other]) {
      assert.doesNotMatch(await tab.content(), /secret-name|That's right|Not quite/);
      assert.equal(await tab.evaluate(() => sessionStorage.length + localStorage.length), 0);
    }
    const headers = { authorization: `Bearer ${JSON.parse(kept).access_token}` };
    assert.equal((await fetch(`${url}/v1/me`, { headers })).status, 401);
  });
}

test("a late reply and a dialog end with their screen", async (t) => {
  const [page] = await begin(t, "practice");
  await press(page, "Give up");
  await page.goBack();
  await sees(page, "Ready?");
  assert.equal(await page.locator("dialog").count(), 0);
  const start = await holdBack(page, "**/v1/sessions");
  await press(page, "Start");
  await start.first;
  await press(page, "Leaderboards");
  await sees(page, "Best scores");
  await start.release();
  assert.equal(await page.locator("h1").innerText(), "Leaderboards");
});

test("being offline shows at once, sends nothing, and loses no answer", async (t) => {
  const [page] = await begin(t, "practice");
  await page.getByLabel("Your answer").fill("9999");
  await page.context().setOffline(true);
  await page.locator("#connection").getByText("No connection").waitFor();
  const sent = [];
  page.on("request", (request) => request.url().includes("/v1/") && sent.push(request.url()));
  await press(page, "Check");
  await inspect(page, "offline");
  assert.deepEqual(sent, []);
  await page.context().setOffline(false);
  await sees(page, "You put 9999.");
  assert.deepEqual([sent.length, await page.locator("#connection").innerText()], [1, ""]);
});

test("no error code reaches a screen in a programmer's words", async (t) => {
  const page = await open(t);
  const catalogue = readFileSync(`${ROOT}src/locales/en-GB/server/errors.ftl`, "utf8");
  // These always come with a detail of their own, and never with their remedy.
  const told = /invalid_(field|roster|expression|notation)|unreadable_answer|not_applicable|lms_unavailable/;
  const remedies = [...catalogue.matchAll(/^code_(\w+) = (.*)$/gm)].filter(([, code]) => !told.test(code));
  const problems = [
    ...remedies.map(([, code, detail]) => ({ code, detail })),
    { code: "a_later_release", detail: "Send `this` header." },
    { code: "invalid_field", detail: `${crypto.randomUUID()} is not a pupil of this class.` },
  ];
  const shown = await page.evaluate(async (problems) => {
    const [{ Problem }, { inWords }] = [await import("./play/api.js"), await import("./play/common/errors.js")];
    return problems.map((problem) => inWords(new Problem(problem, 90)));
  }, problems);
  assert(shown.length > 35);
  assert.deepEqual(
    shown.filter((words) => /[`_]|\b(id|path|token|JSON|header|request|session|fetch)\b|-[\da-f]{4}-/i.test(words)),
    [],
  );
  assert(shown.map(unmarked).includes("That was a lot at once! Wait 2 minutes, then try again."));
  await press(page, "Play as a guest");
  await sees(page, "Hello");
  await page.goto(`${url}/play#/report/${crypto.randomUUID()}`);
  await sees(page, "We can't find that");
  await inspect(page, "not-found");
});
