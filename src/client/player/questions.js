// The quiz, the drill, practice and worksheets.

import { get } from "../api.js";
import { ask } from "../common/dialogs.js";
import { announce, button, card, facts, field, form, go, h, link, row, show } from "../common/dom.js";
import { rules } from "../common/games.js";
import { isLaunched } from "../common/launch.js";
import { t } from "../common/text.js";
import { closedNotice } from "./closed.js";
import { report } from "./report.js";
import { maths, steps } from "./steps.js";

/** @template {Api["Session"]} S @typedef {import("../api.js").Game<S>} Game */

/** @type {Record<string, string>} */
const FORMATS = {
  remainder: t("typed_answer_remainder"),
  fraction: t("typed_answer_fraction"),
  mixed_number: t("typed_answer_mixed"),
  percent: t("typed_answer_percent"),
};

/** @param {Api["AnswerResult"]} result */
export const feedback = (result) =>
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
    t("game_name", { game: "quiz" }),
    closedNotice(game.session),
    facts(
      [t("quiz_round"), t("quiz_round_value", { round: question.round, name: question.round_name })],
      [t("quiz_question"), t("count_of_total", { count: question.number, total: 10 })],
      [t("quiz_chances"), chances_left],
      [t("game_score"), score],
    ),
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
  button(t("quit"), async () => {
    const text = game.session.assignment_id ? t("quit_work_text") : t("quit_text");
    if (!(await ask(t("quit_title"), h("p", {}, text), t("quit"), t("quit_cancel")))) return;
    await game.act("quit");
    go(`report/${game.session.id}`);
  });

/** @param {Game<Api["DrillSession"] | Api["PracticeSession"] | Api["WorksheetSession"]>} game @param {{last?: Api["AnswerResult"], hint?: Api["HintResult"], draft?: string}} [state] */
export async function typed(game, { last, hint, draft } = {}) {
  const { session } = game;
  const { id, question, score } = session;
  if (!question) return report(id, last && feedback(last));
  const prompt = h(
    "p",
    { class: question.expression ? "prompt" : "prompt worded", id: "prompt" },
    maths(question.prompt),
  );
  const input = field(FORMATS[question.answer_format] ?? t("typed_answer"), "answer", {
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
    const next = button(t("typed_next"), () => typed(game), { class: "primary", autofocus: true });
    show(
      t("game_name", { game: session.game }),
      h("section", { class: "card centred" }, prompt, feedback(result), next),
      card(t("typed_solution"), steps(result.steps, true)),
    );
  };
  const help = async () => {
    const hint = await game.act("hints");
    announce(hint.text);
    await typed(game, { hint, draft: input.querySelector("input")?.value });
  };
  const drill = session.game === "drill" ? session : undefined;
  const length = session.game === "drill" ? 10 : session.length;
  show(
    t("game_name", { game: session.game }),
    closedNotice(session),
    facts(
      [t("typed_player"), drill?.initials],
      [t("game_level"), drill?.level],
      [t("typed_problem"), t("count_of_total", { count: question.number, total: length })],
      [t("typed_worth"), question.points],
      [t("game_score"), score],
    ),
    h("section", { class: "card centred" }, prompt, form(answer, t("typed_submit"), input), last && feedback(last)),
    hint?.steps && card(t("typed_hint_heading"), hint.steps.length > 0 ? steps(hint.steps) : h("p", {}, hint.text)),
    row(
      hint?.more !== false && button(hint ? t("typed_next_step") : t("game_hint"), help),
      button(
        t("game_rules"),
        async () => void ask(t("game_rules"), rules(await get(`v1/games/${session.game}`)), t("ok")),
      ),
      !isLaunched() &&
        session.game !== "worksheet" &&
        link(session.assignment_id ? t("report_play_for_fun") : t("typed_restart"), `game/${session.game}`),
      link(t("typed_save"), `report/${id}`),
      quit(game),
    ),
  );
}
