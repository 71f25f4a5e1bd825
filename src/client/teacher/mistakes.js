// A class's commonest mistakes: what each is, and who made it.

import { card, h, note, stack, textLink } from "../common/dom.js";
import { t } from "../common/text.js";

const SHOWN_AT_FIRST = 5;

/** An answer with its tick or cross. A late one may be the right number. @param {{answer: string, right_answer_text?: string, correct: boolean, timed_out?: boolean}} given */
export function markText({ answer, right_answer_text = "", correct, timed_out }) {
  if (correct) return t("answer_right", { answer });
  return timed_out ? t("answer_no_mark", { answer }) : t("answer_wrong", { answer, right_answer: right_answer_text });
}

/** @param {string} classId @param {Api["ClassMistake"]} mistake */
const described = (classId, { code, text, count, made_by, examples }) =>
  h(
    "div",
    { class: "stack item" },
    h("h3", {}, t("mistakes_title", { name: t("mistakes_name", { code }), count })),
    h("p", {}, t("mistakes_told", { text })),
    examples.map(({ expression_text, answer, right_answer_text, display_name: name }) =>
      note(t("mistakes_example_text", { name, expression: expression_text, answer, right_answer: right_answer_text })),
    ),
    h(
      "div",
      { class: "row names" },
      t("mistakes_made_by"),
      made_by.map(({ pupil_id, display_name: name, count }) =>
        textLink(t("mistakes_maker", { name, count }), `pupil/${classId}/${pupil_id}`),
      ),
    ),
  );

/** @param {string} classId @param {Api["ClassMistake"][]} mistakes */
export function mistakeList(classId, mistakes) {
  const items = mistakes.map((mistake) => described(classId, mistake));
  return card(
    t("mistakes_heading"),
    items.length > 0 ? items.slice(0, SHOWN_AT_FIRST) : h("p", {}, t("nothing_yet")),
    items.length > SHOWN_AT_FIRST &&
      h("details", {}, h("summary", {}, t("mistakes_more")), stack(items.slice(SHOWN_AT_FIRST))),
  );
}
