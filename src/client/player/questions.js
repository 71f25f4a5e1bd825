// The quiz, the drill and practice.

import { get } from "../api.js";
import { announce, ask, button, capital, card, facts, field, form, go, h, link, row, show } from "../common/dom.js";
import { rules } from "../common/games.js";
import { report } from "./report.js";
import { maths, steps } from "./steps.js";

/** @template {Api["Session"]} S @typedef {import("../api.js").Game<S>} Game */

/** @type {Record<string, string>} */
const FORMATS = { remainder: "Your answer, like 1 R 2", fraction: "Your answer, like 4 or 3/2" };

/** @param {Api["AnswerResult"]} result */
const feedback = (result) =>
  h(
    "p",
    { class: `feedback ${result.correct ? "right" : "wrong"}` },
    result.correct ? "✓ " : "✗ ",
    maths(result.feedback),
  );

/** @param {Game<Api["QuizSession"]>} game @param {Api["AnswerResult"]} [last] */
export async function quiz(game, last) {
  const { id, question, score, chances_left } = game.session;
  if (last) announce(`${last.feedback} ${question?.prompt ?? ""}`);
  if (!question) return report(id, last && feedback(last));
  /** @param {Api["QuizOption"]} option */
  const option = ({ letter, value }) =>
    button(
      [h("span", { class: "letter" }, letter), " ", value],
      async () => quiz(game, await game.act("answers", { answer: letter })),
      { id: `option-${letter}` },
    );
  const [, greeting, sum] = question.prompt.match(/^(.*) (What is .*)$/) ?? ["", "", question.prompt];
  show(
    "Quiz",
    facts({
      Round: `${question.round}: ${question.round_name}`,
      Question: `${question.number} of 10`,
      Chances: chances_left,
      Score: score,
    }),
    h(
      "section",
      { class: "card centred" },
      h("p", {}, greeting),
      h("p", { class: "prompt" }, sum),
      h("div", { class: "options" }, question.options.map(option)),
      last && feedback(last),
    ),
  );
}

/** @param {Game<Api["Session"]>} game */
export const quit = (game) =>
  button("Give up", async () => {
    if (
      !(await ask(
        "Give up this game?",
        h("p", {}, "You keep your points, but you can't come back to it."),
        "Give up",
        "Keep playing",
      ))
    )
      return;
    await game.act("quit");
    go(`report/${game.session.id}`);
  });

/** @param {Game<Api["DrillSession"] | Api["PracticeSession"]>} game @param {{last?: Api["AnswerResult"], hint?: Api["HintResult"], draft?: string}} [state] */
export async function typed(game, { last, hint, draft } = {}) {
  const { session } = game;
  const { id, question, score } = session;
  if (!question) return report(id, last && feedback(last));
  const input = field(FORMATS[question.answer_format] ?? "Your answer", "answer", {
    autofocus: true,
    value: draft,
    "aria-describedby": "prompt",
    spellcheck: "false",
  });

  /** @param {Record<string, string>} body */
  const answer = async (body) => {
    /** @type {Api["AnswerResult"]} */
    const result = await game.act("answers", body);
    announce(result.feedback);
    if (!result.steps) return typed(game, { last: result });
    const next = button("Next", () => typed(game), { class: "primary", autofocus: true });
    show(
      capital(session.game),
      h(
        "section",
        { class: "card centred" },
        h("p", { class: "prompt" }, maths(question.prompt)),
        feedback(result),
        next,
      ),
      card("Here is how", steps(result.steps)),
    );
  };
  const help = async () => {
    const hint = await game.act("hints");
    announce(hint.text);
    await typed(game, { hint, draft: input.querySelector("input")?.value });
  };
  const length = session.game === "drill" ? 10 : session.length;
  show(
    capital(session.game),
    facts({
      ...(session.game === "drill" && { Player: session.initials, Level: session.level }),
      Problem: `${question.number} of ${length}`,
      Worth: question.points,
      Score: score,
    }),
    h(
      "section",
      { class: "card centred" },
      h("p", { class: "prompt", id: "prompt" }, maths(question.prompt)),
      form(answer, "Check", input),
      last && feedback(last),
    ),
    hint?.steps && card("Step by step", steps(hint.steps)),
    row(
      hint?.more !== false && button(hint ? "Next step" : "Hint", help),
      button("How to play", async () => void ask("How to play", rules(await get(`v1/games/${session.game}`)), "OK")),
      link("New sequence", `game/${session.game}`),
      link("Save and quit", `report/${id}`),
      quit(game),
    ),
  );
}
