// How a question went: the class's answers by mistake, and the working. It names nobody.

import { card, cards, h } from "../common/dom.js";
import { t, tParts } from "../common/text.js";
import { maths, steps } from "../player/steps.js";

const LONGEST_IN_LARGE_TYPE = 40;

/** @param {Api["RaceReview"]} review */
export const answerLine = ({ prompt, right_answer_text }) =>
  h(
    "p",
    { class: "race-answer" },
    h("span", { class: prompt.length > LONGEST_IN_LARGE_TYPE && "worded" }, maths(prompt)),
    h("span", {}, tParts("report_right_answer", { answer: h("b", {}, maths(right_answer_text)) })),
  );

/** @param {Api["RaceReview"]} review */
function answerBars({ correct, mistakes, other_wrong, unanswered, right_answer_text }) {
  const most = Math.max(1, correct, other_wrong, unanswered, ...mistakes.map(({ count }) => count));
  /** @param {string} style @param {number} count @param {import("../common/dom.js").Child} label @param {string} [why] */
  const bar = (style, count, label, why) =>
    h(
      "li",
      { class: style },
      h("b", {}, label),
      h("span", { class: "race-share" }, h("span", { style: `width: ${(100 * count) / most}%` }), h("b", {}, count)),
      why && h("small", {}, maths(why)),
    );
  return h(
    "ul",
    { class: "race-tally" },
    bar("right", correct, maths(t("answer_right", { answer: right_answer_text }))),
    mistakes.map(({ code, text, count, answer }) =>
      bar("mistaken", count, maths(t("race_mistake", { answer, name: t("mistakes_name", { code }) })), text),
    ),
    other_wrong > 0 && bar("other", other_wrong, t("race_other_answers")),
    unanswered > 0 && bar("other", unanswered, t("race_no_answer")),
  );
}

/** @param {Api["RaceReview"]} review */
export const workingCard = (review) => review.steps.length > 0 && card(t("typed_solution"), steps(review.steps, true));

/** @param {Api["RaceReview"]} review */
export const answersCard = (review) => card(t("race_class_answers"), answerBars(review));

/** One that opens when it is asked for. @param {Api["RaceReview"]} review @param {boolean} [isOpen] */
export const foldedReview = (review, isOpen) =>
  h(
    "details",
    { class: "race-review", open: isOpen },
    h("summary", {}, maths(t("race_numbered", { number: review.number, prompt: review.prompt }))),
    cards(answersCard(review), workingCard(review)),
  );
