import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, call, inspect, isInView, press, reply, SIZES, sees, switchTo } from "./browser.js";

/** A seed gives the same board each time, and a game that is given up shows its solution. */
async function knownBoard(t, seed) {
  const [page] = await begin(t, "puzzle");
  const start = () => call(page, "v1/sessions", { game: "puzzle", difficulty: "hard", seed });
  const { solution } = await call(page, `v1/sessions/${(await start()).id}/quit`, {});
  const { id } = await start();
  await switchTo(page, { id });
  return { page, id, solution: solution.flat() };
}

const put = (page, at, digit) => reply(page, "/moves", () => page.locator(`#cell-${at}`).press(String(digit)));

test("marks, the pencil and the bell survive a reload, and a wrong digit rubs out", async (t) => {
  const { page, solution } = await knownBoard(t, "marks");
  const wrong = (solution[1] + 1) % 10;
  await put(page, 1, wrong);
  await page.locator("#cell-1.wrong").waitFor();
  await press(page, "Rub out");
  await page.locator("#cell-1.empty").waitFor();
  await page.getByRole("button", { name: "Pencil", exact: true }).click();
  await page.getByRole("button", { name: "Bell" }).click();
  for (const digit of ["4", "7", "2", "7"]) await press(page, digit);
  await page.reload();
  await page.getByRole("button", { name: /Row 1, column 2: empty.*pencil marks 2 4\./ }).waitFor();
  await page.getByRole("button", { name: "Pencil", pressed: true }).click();
  await page.getByRole("button", { name: "Bell", pressed: false }).waitFor();
  await put(page, 1, solution[1]);
  await page.locator(".board .gain").getByText("+15").waitFor();
  await page.setViewportSize(SIZES.sideways);
  await press(page, "Rules");
  await isInView(page, page.getByText("No digit repeats"));
  await press(page, "OK");
  await inspect(page, "puzzle", { fitsOneScreen: true });
});

test("hints are followed a step at a time on the board, and reread for nothing", async (t) => {
  const { page, id, solution } = await knownBoard(t, "hints");
  let longest = 0;
  for (let filled = 0; filled < 24; filled++) {
    let hint = await reply(page, "/hint-steps", () => press(page, "Hint"));
    while (hint.deductions_left > 0) {
      await sees(page, hint.text);
      for (const { row, col, crossed_off } of hint.deductions.at(-1).candidates) {
        const struck = await page.locator(`#cell-${row * 5 + col} s`).allInnerTexts();
        assert.deepEqual(struck.map(Number), crossed_off);
      }
      if (longest === 0) await inspect(page, "puzzle-hint", { fitsOneScreen: true });
      hint = await reply(page, "/hint-steps", () => press(page, "Next step"));
      longest = Math.max(longest, hint.deductions.length);
    }
    await sees(page, hint.text);
    const at = hint.cell.row * 5 + hint.cell.col;
    if (filled === 0) {
      await page.reload();
      await press(page, "Put the hint away");
      await press(page, "Hint");
      await sees(page, hint.text);
      assert.equal((await call(page, `v1/sessions/${id}`)).version, 1);
      await press(page, "Show the digit (costs 60 points)");
      await press(page, "Show it");
      await sees(page, `is ${solution[at]}. It now earns no points`);
      await sees(page, `Now press ${solution[at]}`);
      await press(page, "Pencil");
    }
    await put(page, at, solution[at]);
    if (filled === 0) await page.getByRole("button", { name: "Pencil" }).click();
  }
  assert(longest > 1);
  await sees(page, "You won!");
  await page.getByRole("row", { name: "24 right digits 460" }).waitFor();
  await page.getByRole("row", { name: "8 perfect lines 160" }).waitFor();
  await inspect(page, "puzzle-won");
});

test("after a sleep the clock asks the server, and a game that has ended shows its board", async (t) => {
  const { page, id, solution } = await knownBoard(t, "clock");
  await page.clock.install();
  await page.reload();
  await put(page, 0, solution[0]);
  const asked = page.waitForResponse((response) => response.url().endsWith(id));
  await page.clock.setSystemTime(Date.now() + 300_000);
  await asked;
  await page.getByRole("timer").getByText(/^9:/).waitFor();

  await call(page, `v1/sessions/${id}/quit`, {});
  await page.clock.setSystemTime(Date.now() + 1_200_000);
  await sees(page, "The solved board");
  assert.deepEqual((await page.locator(".digit").allInnerTexts()).map(Number), solution);
  await inspect(page, "puzzle-over");
});
