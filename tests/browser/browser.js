// A server, a browser and the checks that every screen must pass. SCREENSHOTS names a folder for pictures of them.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { IS_PSEUDO, PSEUDO_LOCALE, showMarks, unmarked, watch } from "./pseudo.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BINARY = `${ROOT}target/debug/arithmus`;
export const SIZES = {
  laptop: { width: 1366, height: 768 },
  phone: { width: 375, height: 667 },
  sideways: { width: 667, height: 375 },
};
const folder = mkdtempSync(`${tmpdir()}/arithmus-`);
const env = { PATH: process.env.PATH, ARITHMUS_DATABASE_URL: `sqlite://${folder}/web.db` };

/** Starts a program, and resolves to the first line that it prints on `stream`. */
export function start(program, args, stream) {
  const child = spawn(program, args, {
    env,
    stdio: stream === "stderr" ? ["ignore", "inherit", "pipe"] : ["ignore", "pipe", "inherit"],
  });
  const stop = () => child.kill("SIGKILL");
  after(stop);
  // A failure before the first test skips `after`, and a child left running would hang the runner.
  process.on("exit", stop);
  return new Promise((resolve, reject) => {
    createInterface(child[stream]).on("line", resolve);
    child.on("exit", () => reject(new Error(`${program} stopped`)));
  });
}

export const cli = (line) => execFileSync(BINARY, line.split(" "), { env, input: "correct horse" });
export const { url } = JSON.parse(
  await start(BINARY, ["--listen", "127.0.0.1:0", "--lti-private-networks", "127.0.0.1,::1"], "stderr"),
);

const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true, force: true });
});

/** A page in a browser profile of its own. A script error, or a request to anywhere but this machine, fails the test. */
export async function open(test, address = `${url}/play`, options = {}) {
  const locale = IS_PSEUDO ? PSEUDO_LOCALE : "en-GB";
  const context = await browser.newContext({
    viewport: SIZES.laptop,
    locale,
    timezoneId: "America/New_York",
    ...options,
  });
  const faults = [];
  const strays = IS_PSEUDO && !options.locale ? await watch(context, url) : () => [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  context.on(
    "request",
    (request) => /^(http:\/\/(127\.0\.0\.1|localhost)|blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  test.after(() =>
    context.close().then(() => assert.deepEqual({ faults, strays: strays() }, { faults: [], strays: [] })),
  );
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

export const press = (page, name) =>
  page
    .getByRole("button", { name, exact: true })
    .or(page.getByRole("link", { name, exact: true }))
    .first()
    .click();
export const sees = (page, text) => page.locator("main:not([inert]), dialog").getByText(text).first().waitFor();

/** Fails unless the whole of each thing can be seen without scrolling. */
export async function isInView(page, ...things) {
  for (const thing of things) {
    const { y, height } = await thing.boundingBox();
    assert(y >= 0 && y + height <= page.viewportSize().height + 1, `${thing} is out of view`);
  }
}

/** What a screen must never do, at its present size. */
function faultsOnScreen() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const tables = [...document.querySelectorAll(":not(.pinned) > .scroll:has(table)")];
  const jargon = /`|Retry-After|undefined|NaN|\[object|\b[a-z]+_(at|id|ids)\b|[\da-f]{8}-[\da-f]{4}-/;
  const labels = [...document.querySelectorAll("button, .button, h1, h2, h3, dt, dd, label, .card")];
  const isBroken = (text) =>
    [...text.data.matchAll(/\p{L}+/gu)].some(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    });
  const breaksAWord = (label) => [...label.childNodes].some((part) => part instanceof Text && isBroken(part));
  const errors = [...document.querySelectorAll("#alert, .feedback")];
  return {
    isTooWide: scrollWidth > innerWidth,
    isTooTall: scrollHeight > innerHeight,
    cutOff: tables.filter((table) => table.scrollWidth > table.clientWidth + 1).map((table) => table.ariaLabel),
    spilt: labels
      .filter((label) => label.scrollWidth > label.clientWidth + 1 || breaksAWord(label))
      .map((label) => label.textContent),
    jargon: errors.map((error) => error.textContent).filter((words) => jargon.test(words)),
  };
}

/** Checks a screen on a phone in the dark and on a laptop in the light, with axe and for `faultsOnScreen`. */
export async function inspect(page, name, { fitsOneScreen } = {}) {
  await (IS_PSEUDO ? showMarks(page, true) : page.evaluate(axe.source));
  const views = [...(fitsOneScreen ? [["sideways", "light"]] : []), ["phone", "dark"], ["laptop", "light"]];
  for (const [device, colorScheme] of views) {
    await page.setViewportSize(SIZES[device]);
    await page.emulateMedia({ colorScheme });
    const { violations } = IS_PSEUDO ? { violations: [] } : await page.evaluate(() => globalThis.axe.run());
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${name}: ${id} ${nodes[0].html}`),
      [],
    );
    const { isTooTall, ...faults } = await page.evaluate(faultsOnScreen);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${device}.png`, fullPage: true });
    assert.deepEqual(
      { name, device, ...faults },
      { name, device, isTooWide: false, cutOff: [], spilt: [], jargon: [] },
    );
    assert(!(fitsOneScreen && isTooTall), `${name} scrolls on a ${device}`);
  }
  if (IS_PSEUDO) await showMarks(page, false);
}

/** Does something, and resolves to the JSON of the request that it causes. */
export async function reply(page, path, action, method = "POST") {
  const [response] = await Promise.all([
    page.waitForResponse((it) => it.request().method() === method && it.url().includes(path)),
    action(),
  ]);
  return JSON.parse(unmarked(await response.text()));
}

const guest = await (await fetch(`${url}/v1/auth/guest`, { method: "POST" })).json();

export async function solve({ expression, answer_format, options }) {
  const body = JSON.stringify({ expression, remainder: answer_format === "remainder" });
  const { result } = await (
    await fetch(`${url}/v1/explanations`, {
      method: "POST",
      body,
      headers: { authorization: `Bearer ${guest.access_token}` },
    })
  ).json();
  return options?.find((option) => option.value === Number(result)).letter ?? result;
}

/** A new guest starts a game. Resolves to their page and the session. */
export async function begin(test, game, fill = async () => {}, options = {}) {
  const page = await open(test, undefined, options);
  await press(page, "Play as a guest");
  await page.locator(`a[href="#/game/${game}"]`).click();
  await sees(page, "How to play");
  await fill(page);
  return [page, await reply(page, "/v1/sessions", () => press(page, "Start"))];
}

/** Calls the API as whoever is signed in on the page. */
export const call = (page, path, body) =>
  page.evaluate(
    async ([path, body]) => {
      const { access_token } = JSON.parse(sessionStorage["arithmus.tokens"] ?? localStorage["arithmus.tokens"]);
      const init = { method: body ? "POST" : "GET", body, headers: { authorization: `Bearer ${access_token}` } };
      return (await fetch(path, init)).json();
    },
    [path, body && JSON.stringify(body)],
  );

/** Moves a page that shows a game to another of its player's sessions. */
export async function switchTo(page, { id }) {
  await page.goto(page.url().replace(/[^/]+$/, id));
  await page.reload();
}

/** Types right answers until the game ends. `place` is the page, or a frame in it. */
export async function finishTyped(page, session, place = page) {
  while (session.question) {
    await sees(place, `${session.question.number} of 10`);
    await place.getByLabel("Your answer").fill(await solve(session.question));
    ({ session } = await reply(page, "/answers", () => page.keyboard.press("Enter")));
  }
  await sees(place, "All done!");
}

/** A new teacher or admin, signed in. */
export async function staffMember(test, role, username, options) {
  cli(`user add --role ${role} ${username}`);
  const page = await open(test, undefined, options);
  await page.getByLabel("Username").last().fill(username);
  await page.getByLabel("Password").fill("correct horse");
  await press(page, "Sign in");
  await sees(page, "Hello");
  return page;
}

export async function useCard(page, class_code, { username, secret_words }) {
  await page.getByLabel("Class code").fill(class_code);
  await page.getByLabel("Username").first().fill(username);
  await page.getByLabel("Secret words").fill(secret_words);
  await press(page, "Join my class");
}

export async function pupilWithCard(test, class_code, card) {
  const page = await open(test);
  await useCard(page, class_code, card);
  await sees(page, "Hello");
  return page;
}

export async function makeClass(page, name) {
  await press(page, "Classes");
  await page.getByLabel("Class name").fill(name);
  const made = await reply(page, "v1/classes", () => press(page, "Make the class"));
  await sees(page, "Class code");
  return made;
}

export async function leaveCards(page) {
  await press(page, "Back to the class");
  await press(page, "Leave");
}
