// A class races: the projector, the racers' phones, and what follows.

import assert from "node:assert/strict";
import { createServer, request } from "node:http";
import { test } from "node:test";
import {
  call,
  inspect,
  makeClass,
  open,
  press,
  pupilWithCard,
  reply,
  SIZES,
  sees,
  staffMember,
  url,
  useCard,
} from "./browser.js";
import { IS_PSEUDO, PSEUDO_LOCALE } from "./pseudo.js";

const SUMS = "47 + 38\n6 × 7\nShare 12 <b>pens</b> among 3 children. How many each? | 12 ÷ 3";

async function answer(page, typed) {
  await page.getByLabel("Your answer").fill(typed);
  await reply(page, "/answers", () => page.keyboard.press("Enter"));
}

/** Racers without a screen. Each is a function that types an answer. */
async function classmates(code, signIns) {
  const send = async (path, token, body) => {
    const init = {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      // Their nicknames are made in this language.
      headers: { authorization: `Bearer ${token}`, "accept-language": IS_PSEUDO ? PSEUDO_LOCALE : "en-GB" },
    };
    return (await fetch(`${url}/v1/${path}`, init)).json();
  };
  const racers = [];
  for (const form of signIns) {
    const { access_token: token } = await send(form.username ? "auth/login" : "auth/guest", "", form);
    const path = `sessions/${(await send("races/join", token, { code })).session_id}`;
    racers.push(async (answer) => {
      const { question } = await send(path, token);
      await send(`${path}/answers`, token, { answer, question_id: question.id });
    });
  }
  return racers;
}

/** Axe would take a part that is still on its way in for one that is too faint or too small. */
async function inspectAtRest(page, name) {
  await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
  await inspect(page, name);
}

async function fitsProjectors(page, name) {
  for (const [width, height] of [
    [1920, 1080],
    [1024, 768],
    [1366, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction(() => document.documentElement.scrollHeight <= innerHeight);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${width}.png` });
  }
}

test("a class races one question at a time, a phone drops, and what was missed is set", async (t) => {
  const host = await staffMember(t, "teacher", "teacher");
  const group = await makeClass(host, "Otters");
  const cards = [];
  for (const given_name of ["Ada", "Bea", "Cy", "Di", "Eve", "Flo", "Gus"])
    cards.push(await call(host, `v1/classes/${group.id}/pupils`, { given_name, family_name: "Example" }));
  await host.locator("main").getByRole("link", { name: "Races" }).click();
  await press(host, "New race");
  await host.getByLabel("Game").selectOption("worksheet");
  await host.getByLabel("one on each line").fill(SUMS);
  await host.getByLabel("Pace").selectOption("host");
  await host.getByLabel("Title").fill("Friday");
  await host.getByLabel("Pull together").check();
  assert(!(await host.getByLabel("Show the top five").isChecked()));
  await host.getByLabel("Pull together").uncheck();
  await host.getByLabel("Seconds for each question").fill("600");
  await inspect(host, "race-new");
  const race = await reply(host, "v1/races", () => press(host, "Open the race"));
  await sees(host, race.code);

  const phone = await pupilWithCard(t, group.class_code, cards[0]);
  await inspect(phone, "race-door");
  await press(phone, "Go to the race: Friday");
  await sees(phone, "You're in!");
  const signIn = ({ username, secret_words }) => ({ class_code: group.class_code, username, password: secret_words });
  const others = await classmates(race.code, cards.slice(1, 6).map(signIn));
  await sees(host, "6 racers are here");
  await inspectAtRest(host, "race-lobby");

  await press(host, "Start the race");
  await sees(phone, "What is 47 + 38?");
  await phone.getByLabel("Your answer").fill("7");
  await press(host, "Pause");
  await sees(phone, "Paused");
  assert.doesNotMatch(await phone.locator("main").innerText(), /47 \+ 38/);
  await press(host, "Resume");
  assert.equal(await phone.getByLabel("Your answer").inputValue(), "7");
  await inspectAtRest(phone, "race-question");
  await answer(phone, "75");
  await sees(phone, "Answer sent!");
  assert.doesNotMatch(await phone.locator("main, #announcer").allInnerTexts().then(String), /\b85\b(?!\d)/);
  for (const [at, typed] of ["85", "85", "75", "9"].entries()) await others[at](typed);
  await sees(host, "Answers in: 5 of 6");
  await inspectAtRest(host, "race-projector");

  await press(host, "Show the answer");
  await host
    .getByRole("listitem")
    .filter({ hasText: /75 · Lost carry\s*2/ })
    .waitFor();
  await sees(host, "Here is how");
  await inspectAtRest(host, "race-review");
  await sees(phone, "Not this time");
  await phone.reload();
  await sees(phone, "You put 75");
  await inspectAtRest(phone, "race-verdict");

  await press(host, "Next question");
  await sees(phone, "What is 6 × 7?");
  await phone.context().setOffline(true);
  await phone.getByLabel("Your answer").fill("42");
  await phone.keyboard.press("Enter");
  for (const other of others) await other("42");
  await press(host, "Show the answer");
  await press(host, "Next question");
  await sees(host, "Share 12 <b>pens</b>");
  await phone.context().setOffline(false);
  await sees(phone, "Question 3 of 3");
  await sees(phone, "Your answer to question 2 arrived too late");
  const tablet = await open(t, `${url}/play#/join/${race.code}`);
  await press(tablet, "Play as a guest");
  await press(tablet, "I have a class card");
  await press(tablet, "Sign out and lose them");
  await useCard(tablet, group.class_code, cards[0]);
  await sees(tablet, "Question 3 of 3");
  await answer(tablet, "4");
  await sees(phone, "Answer sent!");
  await tablet.getByRole("link", { name: "History" }).click();
  await sees(tablet, "Go to the race: Friday");
  assert.doesNotMatch(await tablet.locator("main").innerText(), /point/);
  await others[0]("4");
  await press(host, "Show the answer");
  await sees(phone, "You got it!");
  await press(host, "To the finish");
  await sees(phone, "You got 1 of 3 right.");
  await sees(host, "Worth another look");
  assert.doesNotMatch(await host.locator("body").innerText(), /Example/);
  await inspectAtRest(host, "race-finish");
  await inspectAtRest(phone, "race-finish-racer");

  await press(host, "Results and homework");
  await host.getByText("with their name").click();
  await host.getByRole("row", { name: /Ada Example.* 1 of 3 1 2$/ }).waitFor();
  await sees(host, "Didn't race: Gus Example");
  await inspect(host, "race-results");
  await press(host, "Set what was missed as homework");
  await inspect(host, "race-homework");
  const work = await reply(host, "/homework", () => host.locator("dialog .primary").click());
  assert.deepEqual([work.questions_text, work.pupil_ids.length], ["47 + 38\n", 4]);
  await sees(host, "keep it off the projector");
  await press(host, "OK");
  await host.locator("nav").getByRole("link", { name: "Races" }).click();
  await sees(host, "Finished");
  await inspect(host, "races");
  await press(phone, "Back to the games");
  await sees(phone, "After the race: Friday");
});

/** A proxy that passes on no reply until it has the whole of it. Resolves to its address. */
async function bufferingProxy(t) {
  const proxy = createServer((asked, answer) => {
    const upstream = request(url + asked.url, { method: asked.method, headers: asked.headers }, async (response) => {
      const pieces = await response.toArray().catch(() => []);
      answer.writeHead(response.statusCode, response.headers).end(Buffer.concat(pieces));
    });
    asked.pipe(upstream.on("error", () => answer.destroy()));
    answer.on("close", () => upstream.destroy());
  });
  t.after(() => proxy.close().closeAllConnections());
  // An earlier hook that fails skips that one, and the proxy must not then hang the runner.
  await new Promise((resolve) => proxy.unref().listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${proxy.address().port}`;
}

test("guests pull together at their own pace, one of them behind a proxy that buffers", async (t) => {
  const host = await staffMember(t, "teacher", "other-teacher");
  const form = { options: { text: SUMS }, title: "Club", goal: 8, show_standings: true, seconds_per_question: 600 };
  const race = await call(host, "v1/races", form);
  await host.goto(`${url}/play#/host/${race.id}`);
  const polls = [];
  host.on("request", (sent) => sent.url().includes("/updates") && polls.push(sent));

  const phone = await open(t, `${await bufferingProxy(t)}/play`, { viewport: SIZES.phone, hasTouch: true });
  await press(phone, "Play as a guest");
  await phone.getByLabel("Race code").fill("nope");
  await press(phone, "Race!");
  await sees(phone, "No race has that code");
  await phone.getByLabel("Race code").fill(race.code.toLowerCase());
  const { nickname } = await reply(phone, "/join", () => press(phone, "Race!"));
  await sees(host, nickname);
  const others = await classmates(race.code, Array(6).fill({}));
  await press(host, "Start the race");
  await sees(phone, "What is 47 + 38?");
  await answer(phone, "75");
  await sees(phone, "Here is how");
  await press(phone, "Next");
  await phone.getByLabel("Your answer").fill("4");
  for (const other of others) await other("85");
  await sees(phone, "All together: 6 of 8");
  assert.equal(await phone.getByLabel("Your answer").inputValue(), "4");
  await answer(phone, "42");
  await others[5]("42");
  await sees(host, "We did it!");
  assert.equal(await host.locator(".lanes li").count(), 5);
  assert(polls.length < 3, "a stream that gets through is used");
  await inspectAtRest(host, "race-track");
  await inspectAtRest(phone, "race-own-pace");

  await press(host, "Racers");
  await press(host, `Remove ${nickname}`);
  await sees(phone, "taken you out of this race");
  await inspect(host, "race-racers");
  await press(host, `Put back ${nickname}`);
  await host.getByRole("button", { name: `Remove ${nickname}` }).waitFor();
  await press(host, "OK");
  await answer(phone, "4");
  await sees(phone, "You got 2 of 3 right.");

  await press(host, "Settings");
  await host.getByLabel("Show the top five").uncheck();
  await host.getByLabel("Use a timer").uncheck();
  await press(host, "Save");
  for (const page of [host, phone])
    for (const part of [page.getByRole("timer"), page.getByText("Out in front")])
      await part.waitFor({ state: "hidden" });
  await press(host, "Lock");
  const late = await open(t, `${url}/play#/join/${race.code}`);
  await press(late, "Play as a guest");
  await sees(late, "This race is locked");
  await press(host, "End the race");
  await host.locator("dialog").getByRole("button", { name: "End the race" }).click();
  await sees(phone, "What a race!");
  assert.equal(await phone.locator(".podium").count(), 0);
});

test("a full class and a long working fit on a projector, and the working turns its own pages", async (t) => {
  const host = await staffMember(t, "teacher", "third-teacher");
  const story = "A farmer packs 7344 eggs into trays of 24 for the market, and leaves none over in the barn. ";
  await host.locator("nav").getByRole("link", { name: "Races" }).click();
  await press(host, "New race");
  await host.getByLabel("Game").selectOption("worksheet");
  await host.getByLabel("one on each line").fill(`${story.repeat(2)}How many trays are there? | 7344 ÷ 24\n346 × 27`);
  await host.getByLabel("Pace").selectOption("host");
  await host.getByLabel("Use a timer").uncheck();
  const race = await reply(host, "v1/races", () => press(host, "Open the race"));
  const racers = await classmates(race.code, Array(35).fill({}));
  await sees(host, "35 racers are here");
  await fitsProjectors(host, "race-full-lobby");
  await press(host, "Start the race");
  await sees(host, "A farmer packs");
  await fitsProjectors(host, "race-long-question");
  for (const [seat, racer] of racers.slice(1).entries()) await racer(["306", "36", "7368", "7320", "5"][seat % 5]);
  await press(host, "Show the answer");
  await sees(host, "Step 1 of");
  await host.getByRole("button", { name: "Next step" }).dblclick();
  await sees(host, "Step 3 of");
  await fitsProjectors(host, "race-long-review");

  await press(host, "Next question");
  await sees(host, "346 × 27");
  await press(host, "Settings");
  await host.getByLabel("Move on by itself").check();
  await host.getByLabel("Seconds to show each answer").fill("6");
  await press(host, "Save");
  await press(host, "Show the answer");
  await sees(host, /Step [2-9] of/);
  await sees(host, "What a race!");
});
