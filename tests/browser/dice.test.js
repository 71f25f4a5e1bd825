import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, call, inspect, isInView, open, press, reply, SIZES, sees, switchTo } from "./browser.js";
import { unmarked } from "./pseudo.js";

test("a battle takes every tap, and shows its sums on a phone's screen", async (t) => {
  const [page] = await begin(t, "battle");
  await switchTo(page, await call(page, "v1/sessions", { game: "battle", seed: "taps" }));
  await page.setViewportSize(SIZES.phone);
  await page.getByLabel("How many").fill("2");
  await page.getByLabel("Which die").selectOption("4");
  const fifth = page.waitForResponse(
    async (it) => it.url().endsWith("/rolls") && (await it.json()).session.version === 5,
  );
  await page.getByRole("button", { name: /^Fire/ }).click({ clickCount: 5 });
  const { faces, sum, health_before, damage, health_after } = await (await fifth).json();
  await sees(page, `${faces[0]} + ${faces[1]} = ${sum}`);
  await sees(page, `${health_before} − ${damage} = ${health_after}`);
  await isInView(page, page.locator(".roll"));
  await inspect(page, "battle");
  await page.getByLabel("How many").fill("2000");
  await page.getByRole("button", { name: /^Magic/ }).click();
  await sees(page, "It can't be more than 1000.");
  await page.getByLabel("How many").fill("150");
  await page.getByRole("button", { name: /^Magic/ }).dblclick();
  await sees(page, "The battle is over!");
  await inspect(page, "battle-over");
});

test("the roller's chances, axis and marks can be read", async (t) => {
  const page = await open(t);
  await press(page, "Play as a guest");
  await page.locator('a[href="#/roller"]').click();
  await press(page, "4d6kh3");
  await sees(page, "12.24");
  await sees(page, "dropped, so it doesn't count");
  await inspect(page, "roller");
  const roll = async (notation, words) => {
    await page.getByLabel("Dice, like").fill(notation);
    await reply(page, "/odds", () => press(page, "Roll"));
    await page.locator("dd").getByText(words, { exact: true }).first().waitFor();
  };
  await roll("3d7-3d7", "-18");
  assert.equal(await page.locator("dd").first().innerText(), "0");
  await roll("d6*d6", "36");
  assert.equal(await page.locator(".bars > span").count(), 36, "a total that can't be rolled keeps its place");
  await roll("d%", "50.5");
  await sees(page, "such as 1 to 2.");
  await roll("d10000/10000+100", "101");
  const figures = await page.evaluate(async () => {
    const { percent } = await import("./play/common/dom.js");
    return [0, 1e-9, 0.004, 0.996, 1 - 1e-9, 1].map((share) => percent(share, 2));
  });
  assert.deepEqual(figures.map(unmarked), ["0%", "under 0.01%", "0.4%", "99.6%", "over 99.99%", "100%"]);
  await page.getByLabel("Dice, like").fill("1d20 d4");
  await press(page, "Roll");
  await sees(page, "a + before this die");
  assert.equal(await page.getByText("You rolled").and(page.locator(".prompt")).count(), 0);
  await inspect(page, "roller-refused");
});
