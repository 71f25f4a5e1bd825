// The games whose answers are typed: the drill, practice and worksheets.

import { announce, button, card, cards, facts, field, fill, form, h, link, row, show } from "../common/dom.js";
import { isLaunched } from "../common/launch.js";
import { t } from "../common/text.js";
import { closedNotice } from "./closed.js";
import { feedback, given, lastAnswer, trail } from "./feedback.js";
import { quitButton, rulesButton } from "./game.js";
import { keypad } from "./keypad.js";
import { report } from "./report.js";
import { maths, steps } from "./steps.js";

/** @typedef {import("./game.js").Game<Api["DrillSession"] | Api["PracticeSession"] | Api["WorksheetSession"]>} Game */

/** @returns {Record<string, string>} */
const formats = () => ({
  remainder: t("typed_answer_remainder"),
  fraction: t("typed_answer_fraction"),
  mixed_number: t("typed_answer_mixed"),
  percent: t("typed_answer_percent"),
});

/** @param {{prompt: string, expression?: string, answer_format: string}} question @param {(body: Record<string, string>) => unknown} answer @param {string} label the button's */
export function questionCard(question, answer, label) {
  const style = question.expression ? "prompt" : "prompt worded";
  const prompt = h("p", { class: style, id: "prompt" }, maths(question.prompt));
  const box = field(formats()[question.answer_format] ?? t("typed_answer"), "answer", {
    autofocus: true,
    "aria-describedby": "prompt",
    spellcheck: "false",
  });
  const keys = keypad(/** @type {HTMLInputElement} */ (box.lastElementChild));
  return { prompt, element: h("section", { class: "card centred question" }, prompt, form(answer, label, box, keys)) };
}

/** @param {Game} game @param {Node} prompt @param {Api["AnswerResult"]} result */
function working(game, prompt, result) {
  show(
    t("game_name", { game: game.session.game }),
    h(
      "section",
      // The focus stays off Next, so that a second Enter doesn't skip the working.
      { class: "card centred", tabindex: -1, autofocus: true },
      prompt,
      h("p", { class: "lead" }, given(result)),
      feedback(result),
    ),
    result.steps && card(t("typed_solution"), steps(result.steps, true)),
    row(button(t("typed_next"), () => typed(game), { class: "primary big" })),
  );
}

/** The button for a hint, and a place where its steps gather. @param {Game} game @param {() => void} onHint */
function help(game, onHint) {
  const place = h("section", { class: "card", hidden: true });
  const more = button(t("typed_next_step"), next);
  const first = button(t("game_hint"), next);

  /** @param {Api["Hint"]} hint */
  function draw(hint) {
    const shown = hint.steps?.length ? steps(hint.steps) : h("p", {}, hint.text);
    // On a phone, the steps push the question itself off the screen.
    const reminder = h("p", { class: "reminder", "aria-hidden": "true" }, maths(game.session.question?.prompt ?? ""));
    fill(place, [h("h2", {}, t("typed_hint_heading")), reminder, shown, hint.more && row(more)]);
    place.hidden = false;
    first.hidden = true;
    return /** @type {HTMLElement} */ (shown.lastElementChild ?? shown);
  }

  async function next() {
    /** @type {Api["HintResult"]} */
    const hint = await game.act("hint-steps");
    const newest = draw(hint);
    onHint();
    announce(hint.text);
    newest.tabIndex = -1;
    (hint.more ? more : newest).focus({ preventScroll: true });
    for (const element of [more, newest]) element.scrollIntoView({ block: "nearest" });
  }

  if (game.session.hint) draw(game.session.hint);
  return { place, first };
}

/** @param {Game} game @param {Api["AnswerResult"]} [last] a right answer that has just been given */
export async function typed(game, last) {
  const { session } = game;
  const { id, question, score } = session;
  if (!question) return report(id, last && lastAnswer(last));
  /** @param {Record<string, string>} body */
  const answer = async (body) => {
    /** @type {Api["AnswerResult"]} */
    const result = await game.act("answers", body);
    announce(result.feedback);
    return result.correct ? typed(game, result) : working(game, prompt, result);
  };
  const worth = new Text(String(question.points));
  const hint = help(game, () => (worth.data = String(game.session.question?.points)));
  const drill = session.game === "drill" ? session : undefined;
  const length = session.game === "drill" ? 10 : session.length;
  const { prompt, element } = questionCard(question, answer, t("typed_submit"));
  show(
    t("game_name", { game: session.game }),
    closedNotice(session),
    facts(
      [t("typed_player"), drill?.initials],
      [t("game_level"), drill?.level],
      [t("typed_problem"), t("count_of_total", { count: question.number, total: length })],
      [t("typed_worth"), worth],
      [t("game_score"), score],
    ),
    trail(question.number, length),
    last && lastAnswer(last),
    cards(element, hint.place),
    row(
      hint.first,
      rulesButton(game),
      !isLaunched() &&
        session.game !== "worksheet" &&
        link(session.assignment_id ? t("report_play_for_fun") : t("typed_restart"), `game/${session.game}`),
      link(t("typed_save"), `report/${id}`),
      quitButton(game),
    ),
  );
}
