// How an answer went, and how far a game has got.

import { h } from "../common/dom.js";
import { t, tParts } from "../common/text.js";
import { maths } from "./steps.js";

/** @typedef {Api["AnswerResult"] | Api["Answer"]} Marked */

/** @param {Marked} marked */
const mark = ({ correct }) => (correct ? "✓ " : "✗ ");

/** @param {Marked} marked */
const style = ({ correct }) => `feedback ${correct ? "right" : "wrong"}`;

/** @param {Marked} marked */
export const feedback = (marked) => h("p", { class: style(marked) }, mark(marked), maths(marked.feedback));

/** @param {Marked} marked */
export const asked = ({ prompt, expression_text = "" }) => maths(prompt ?? expression_text);

/** @param {Marked} marked */
export function given({ value, answer: typed, timed_out }) {
  const answer = h("b", {}, value ?? typed);
  if (!timed_out) return tParts("answer_put", { answer });
  return typed ? tParts("answer_put_late", { answer }) : t("answer_no_time");
}

/** It names its own question, so that it can't be taken for a verdict on the next. @param {Api["AnswerResult"]} marked */
export const lastAnswer = (marked) =>
  h(
    "div",
    { class: `${style(marked)} last` },
    h(
      "p",
      {},
      tParts("answer_last", { number: marked.number, question: h("b", {}, asked(marked)) }),
      " ",
      given(marked),
    ),
    h(
      "p",
      {},
      mark(marked),
      maths(marked.feedback),
      " ",
      marked.points > 0 && h("b", { class: "gain" }, `+${marked.points}`),
    ),
  );

/** The figures beside it say the same. @param {number} number of the open question @param {number} length */
export const trail = (number, length) =>
  h("progress", { class: "trail", max: length, value: number - 1, "aria-hidden": "true" });
