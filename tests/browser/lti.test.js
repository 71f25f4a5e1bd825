// Launches from Open edX's own platform code, inside a third-party frame.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { cli, finishTyped, open, press, ROOT, reply, sees, start, url } from "./browser.js";

const lms = await start("python3", [`${ROOT}tests/checks/edx_platform.py`, url], "stdout");
cli(
  `lti add --issuer ${lms} --client-id tool --deployment-id 1 --auth-url ${lms}/auth --token-url ${lms}/token --jwks-url ${lms}/jwks`,
);
const gradebook = async () => (await fetch(`${lms}/state`)).json();

/** Opens the course with every cookie in its frame thrown away, partitioned ones too, as Safari does. */
async function withoutCookies(t, query) {
  const page = await open(t, "about:blank");
  await page.route(`${url}/lti/login*`, async (route) => {
    const response = await fetch(route.request().url(), {
      redirect: "manual",
      headers: { "sec-fetch-dest": "iframe" },
    });
    const last = response.headers.has("location")
      ? await fetch(new URL(response.headers.get("location"), response.url), {
          headers: { "sec-fetch-dest": "iframe" },
        })
      : response;
    await route.fulfill({ contentType: "text/html", body: await last.text() });
  });
  await page.goto(`${lms}/course?${query}`);
  return page;
}

test("a teacher picks a game, a pupil plays it, and the grade arrives", async (t) => {
  const picker = (await open(t, `${lms}/course?role=instructor&pick=1`)).frameLocator("iframe");
  await picker.getByLabel("Game").selectOption("game=drill&level=2");
  await press(picker, "Add to the course");
  await picker.getByText("Added").waitFor();
  assert.equal((await gradebook()).items[0].lineItem.scoreMaximum, 100);

  const page = await open(t, `${lms}/course?role=student`);
  const frame = page.frameLocator("iframe");
  await finishTyped(page, await reply(page, "/attempts", () => press(frame, "Start")), frame);
  for (let tries = 0; tries < 100 && (await gradebook()).scores.length === 0; tries++) await sleep(200);
  const [{ userId, scoreGiven }] = (await gradebook()).scores;
  assert.deepEqual([userId, scoreGiven], ["student", 100]);
  await (await open(t, `${lms}/course?role=instructor`))
    .frameLocator("iframe")
    .getByRole("row", { name: "Student Example 100" })
    .waitFor();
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
