// A question's working on the projector, a step at a time, so that it is large enough to read.

import { card, fill, h, row } from "../common/dom.js";
import { every } from "../common/lifetime.js";
import { t } from "../common/text.js";
import { steps } from "../player/steps.js";
import { countdown } from "./gauges.js";

const MOST_SENTENCES_AT_ONCE = 4;
const TICK_MILLIS = 250;

/** @param {Api["Step"][]} working */
function pagesOf(working) {
  const isDrawn = working.some((step) => step.columns || step.long_division);
  const isShort = !isDrawn && working.length <= MOST_SENTENCES_AT_ONCE;
  return (isShort ? [working] : working.map((step) => [step])).map((some) => steps(some));
}

/** With auto-advance it turns its own pages in the time that there is, until the host turns one. @returns {import("./gauges.js").Gauge} */
export function walkthrough() {
  /** @type {HTMLElement[]} */
  let pages = [];
  /** The question that they are for. @type {number | undefined} */
  let number;
  let at = 0;
  let isTurnedByHand = false;
  /** How much of the review's time has gone, if that is running. */
  let share = () => 0;

  const [place, count] = [h("div", { class: "race-pages", "aria-live": "polite" }), h("b")];
  /** @param {number} page */
  function turnTo(page) {
    at = Math.max(0, Math.min(page, pages.length - 1));
    for (const [index, one] of pages.entries()) one.classList.toggle("shown", index === at);
    fill(count, [t("race_step_number", { number: at + 1, total: pages.length })]);
  }
  /** @param {string} label @param {number} by */
  const turner = (label, by) => {
    const turn = () => {
      isTurnedByHand = true;
      turnTo(at + by);
    };
    // Quick clicks each turn a page, which `button` would take for a double click.
    return h("button", { type: "button", id: `turn${by}`, onclick: turn }, label);
  };
  const turners = row(turner(t("race_step_back"), -1), turner(t("race_step_on"), 1), count);
  const element = card(t("typed_solution"), turners, place);
  element.classList.add("race-walkthrough");
  every(TICK_MILLIS, () => {
    const page = Math.floor(share() * pages.length);
    if (!isTurnedByHand && page > at && page < pages.length) turnTo(page);
  });

  return {
    element,
    update(race) {
      const { review, paused, seconds_left, review_seconds } = race;
      const left = countdown(race);
      share = () => (review && !paused && seconds_left !== undefined ? 1 - left() / review_seconds : 0);
      if (!review || review.number === number) return;
      [number, pages, isTurnedByHand] = [review.number, pagesOf(review.steps), false];
      element.hidden = review.steps.length === 0;
      turners.hidden = pages.length === 1;
      fill(place, pages);
      turnTo(0);
    },
  };
}
