import { announce, button, facts, h, homeLink, row, show } from "../common/dom.js";
import { onKeys } from "../common/lifetime.js";
import { t } from "../common/text.js";
import { closedNotice } from "./closed.js";
import { feedback, lastAnswer, trail } from "./feedback.js";
import { rulesButton } from "./game.js";
import { report } from "./report.js";

const [QUESTIONS, CHANCES] = [10, 4];

/** @param {number} left */
const hearts = (left) =>
  h("span", { class: "hearts", role: "img", "aria-label": left }, "♥".repeat(left).padEnd(CHANCES, "♡"));

/** @param {import("./game.js").Game<Api["QuizSession"]>} game @param {Api["AnswerResult"]} [last] */
async function draw(game, last) {
  const { id, question, score, chances_left, tried } = game.session;
  if (last) announce(last.feedback);
  if (!question) return report(id, last && lastAnswer(last));
  /** @param {Api["QuizOption"]} option */
  const option = ({ letter, value }) => {
    const isTried = letter === tried;
    return button(
      [h("span", { class: "letter" }, isTried ? "✗" : letter), " ", value],
      async () => draw(game, await game.act("answers", { answer: letter })),
      { id: `option-${letter}`, disabled: isTried, "aria-label": isTried && t("quiz_tried", { letter, value }) },
    );
  };
  const [, greeting, sum] = question.prompt.match(/^(.*\.) (.*)$/) ?? ["", "", question.prompt];
  show(
    t("game_name", { game: "quiz" }),
    closedNotice(game.session),
    facts(
      [t("quiz_round"), t("quiz_round_value", { round: question.round, name: question.round_name })],
      [t("quiz_question"), t("count_of_total", { count: question.number, total: QUESTIONS })],
      [t("quiz_chances"), hearts(chances_left)],
      [t("game_score"), score],
    ),
    trail(question.number, QUESTIONS),
    last?.correct && lastAnswer(last),
    h(
      "section",
      { class: "card centred question" },
      h("p", {}, greeting),
      // With the focus on an option, a second Enter would answer a question that hasn't been read.
      h("p", { class: "prompt", tabindex: -1, autofocus: true }, sum),
      h("div", { class: "options" }, question.options.map(option)),
      last && !last.correct && feedback(last),
    ),
    row(rulesButton(game), homeLink()),
  );
}

/** @param {import("./game.js").Game<Api["QuizSession"]>} game */
export function quiz(game) {
  onKeys(({ key, repeat }) => !repeat && document.getElementById(`option-${key.toUpperCase()}`)?.click());
  return draw(game);
}
