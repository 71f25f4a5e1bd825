// The server's clock decides. This one counts down from its last word, and asks again whenever it may be wrong.

import { h, minutes, redraw } from "../../common/dom.js";
import { every } from "../../common/lifetime.js";

const TICK_MILLIS = 250;
/** A longer gap between ticks means that the device slept, or that its clock was changed. */
const LONGEST_GAP_MILLIS = 5000;
const ASK_EVERY_MILLIS = 1000;
const HURRY_SECONDS = 30;

/** @param {import("../game.js").Game<Api["PuzzleSession"]>} game */
export function clock(game) {
  const face = h("span", { role: "timer" });
  // `performance.now()` stands still while some devices sleep.
  let tickedAt = Date.now();
  let millisLeft = game.session.seconds_left * 1000;
  let mayAskAt = 0;

  async function ask() {
    mayAskAt = Number.POSITIVE_INFINITY;
    // If it fails, the next tick that is in doubt asks again.
    const isAnswered = await game.reload().then(
      () => true,
      () => false,
    );
    mayAskAt = performance.now() + ASK_EVERY_MILLIS * (isAnswered ? 1 : 10);
    if (game.session.status !== "active") redraw();
    else if (isAnswered) millisLeft = game.session.seconds_left * 1000;
  }

  function tick() {
    const gap = Date.now() - tickedAt;
    tickedAt += gap;
    millisLeft = Math.max(0, millisLeft - Math.max(0, gap));
    const seconds = Math.ceil(millisLeft / 1000);
    face.textContent = minutes(seconds);
    face.classList.toggle("hurry", seconds <= HURRY_SECONDS);
    const isInDoubt = millisLeft === 0 || Math.abs(gap) > LONGEST_GAP_MILLIS;
    if (isInDoubt && performance.now() >= mayAskAt) ask();
  }

  tick();
  every(TICK_MILLIS, tick);
  return face;
}
