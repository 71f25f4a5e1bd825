// An admin's screens, and who is let into a class.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect, makeClass, open, press, reply, sees, staffMember, url } from "./browser.js";

const dialog = (page) => page.getByRole("dialog");
const rowOf = (page, name) => page.getByRole("row", { name });

test("an admin manages staff, keys and an LMS", async (t) => {
  const page = await staffMember(t, "admin", "admin");
  await press(page, "School");
  await page.getByLabel("Name", { exact: true }).fill("Teahcer");
  await page.getByLabel("Username").fill("new-teacher");
  await page.locator("input[type=password]").fill("first password");
  await press(page, "Make the account");
  await press(page, "Edit Teahcer");
  await dialog(page).getByLabel("Name").fill("Teacher");
  await press(page, "Save");
  await press(page, "New password for Teacher");
  await dialog(page).locator("input").fill("second password");
  await press(page, "Save");
  await press(page, "OK");
  const body = JSON.stringify({ username: "new-teacher", password: "second password" });
  assert.equal((await fetch(`${url}/v1/auth/login`, { method: "POST", body })).status, 200);
  await inspect(page, "staff");
  await press(page, "Erase Teacher");
  await press(page, "Erase for good");
  await rowOf(page, "new-teacher").waitFor({ state: "detached" });

  await press(page, "API keys");
  await page.getByLabel("What it is for").fill("Portal");
  await page.getByLabel("classes: make").check();
  await press(page, "Make the key");
  const headers = { authorization: `Bearer ${await page.getByLabel("Copy this").inputValue()}` };
  const useKey = async () => (await fetch(`${url}/v1/classes`, { headers })).status;
  await press(page, "I have copied it");
  await rowOf(page, "Portal classes").waitFor();
  await inspect(page, "keys");
  assert.equal(await useKey(), 200);
  await press(page, "Revoke");
  await press(page, "Revoke it");
  await sees(page, "Nothing here yet");
  assert.equal(await useKey(), 401);

  await press(page, "LMS");
  await press(page, "Make a registration link");
  assert.match(await page.getByLabel("Copy this").inputValue(), /lti\/register\?invitation=/);
  await press(page, "I have copied it");
  await press(page, "Register by hand");
  await sees(page, `${url}/lti/login`);
  for (const [label, value] of Object.entries({
    Name: "Our LMS",
    "Platform id": "https://lms.example.org",
    "Client id": "tool",
    "Deployment id": "1",
    "Authentication URL": "https://lms.example.org/auth",
    "Access token URL": "https://lms.example.org/token",
    "Its public keyset URL": "https://lms.example.org/keys",
  }))
    await dialog(page).getByLabel(label).fill(value);
  await inspect(page, "register-lms");
  await press(page, "Register it");
  await press(page, "Add a deployment");
  await dialog(page).getByLabel("Deployment id").fill("2");
  await press(page, "Save");
  await rowOf(page, "1, 2").waitFor();
  await inspect(page, "lms");
  await press(page, "Delete");
  await press(page, "Delete for good");
  await sees(page, "Nothing here yet");
});

test("a co-teacher is added, and declines a request to join", async (t) => {
  const page = await staffMember(t, "teacher", "first");
  const colleague = await staffMember(t, "teacher", "second");
  await makeClass(page, "Yaer 6");
  const { join_code } = await reply(page, "/join-code", () => press(page, "Make a join code"));
  await sees(page, join_code);
  await press(page, "Settings");
  await page.getByLabel("Class name").fill("Year 6");
  await press(page, "Rename the class");
  await page.getByRole("heading", { name: "Year 6" }).waitFor();
  await page.getByLabel("A colleague's username").fill("second");
  await press(page, "Add a co-teacher");
  await rowOf(page, "second").waitFor();

  const player = await open(t, `${url}/play#/register`);
  await player.getByLabel("Username").fill("stranger");
  await player.locator("input[type=password]").fill("correct horse");
  await player.keyboard.press("Enter");
  await player.getByLabel("Join code").fill(join_code);
  await press(player, "Ask to join");
  await sees(player, "Asked!");

  await press(colleague, "Classes");
  await press(colleague, "Year 6");
  await rowOf(colleague, /stranger Registered/).waitFor();
  await inspect(colleague, "requests");
  await press(colleague, "Decline");
  await rowOf(colleague, "stranger").waitFor({ state: "detached" });
  await press(colleague, "Settings");
  await press(rowOf(colleague, "first"), "Remove");
  await press(dialog(colleague), "Remove");
  await rowOf(colleague, "first").waitFor({ state: "detached" });
  await press(page, "Classes");
  await sees(page, "Nothing here yet");
});
