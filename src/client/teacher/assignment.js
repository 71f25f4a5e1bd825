// One assignment: each pupil's result and allowance, and their answers question by question.

import { all, get, patch, postOnce } from "../api.js";
import { edit } from "../common/dialogs.js";
import {
  button,
  card,
  facts,
  field,
  go,
  h,
  link,
  note,
  pinned,
  redraw,
  row,
  show,
  stack,
  table,
  textLink,
  when,
} from "../common/dom.js";
import { gradeText, lateText } from "../common/grades.js";
import { isPrintable, printAssignment } from "../common/sheet.js";
import { t } from "../common/text.js";
import { gameText, triesText, whoText, workButtons } from "./assignments.js";
import { lmsCard, unsentGrades } from "./lms.js";
import { markText } from "./mistakes.js";
import { showWarnings, timeField, timeFrom } from "./setting.js";

/** @param {Api["Assignment"]} work @param {Api["AssignedPupil"]} shown */
async function allow(work, shown) {
  const path = `v1/assignments/${work.id}/pupils`;
  // A colleague may have changed it since the page was drawn.
  /** @type {Api["AssignedPupil"]} */
  const pupil = (await all(path)).find(({ pupil_id }) => pupil_id === shown.pupil_id) ?? shown;
  const fields = [
    field(t("allowance_extra_tries"), "extra", { type: "number", min: 0, max: 100, value: pupil.extra_attempts }),
    timeField(t("allowance_due"), "due_at", pupil.due_at),
    note(t("allowance_class_due", { time: when(work.due_at) ?? t("home_any_time") })),
    field(t("allowance_excused"), "excused", { type: "checkbox", checked: pupil.excused }),
  ];
  const saved = await edit(pupil.display_name, t("save"), fields, (_, changed) =>
    patch(`${path}/${pupil.pupil_id}`, {
      ...("extra" in changed && { extra_attempts: +changed.extra }),
      ...("due_at" in changed && { due_at: timeFrom(changed.due_at), no_due_time: !changed.due_at }),
      ...("excused" in changed && { excused: Boolean(changed.excused) }),
    }),
  );
  if (!saved) return;
  await showWarnings(saved.reply);
  redraw();
}

/** @param {Api["Assignment"]} work @param {{pupil_id: string, display_name: string}} pupil */
const answersLink = (work, pupil) =>
  textLink(pupil.display_name, `pupil/${work.class_id}/${pupil.pupil_id}/${work.id}`);

/** @param {Api["Assignment"]} work @param {Api["AssignedPupil"]} pupil @param {Api["Attempt"][]} attempts everyone's, newest first */
function pupilRow(work, pupil, attempts) {
  const { result, extra_attempts } = pupil;
  const own = attempts.filter(({ pupil_id }) => pupil_id === pupil.pupil_id).reverse();
  const late = result && lateText(result);
  return [
    answersLink(work, pupil),
    stack(result && gradeText(result), late && note(late)),
    stack(
      t("allowance_tries_used", { count: own.length, total: work.max_attempts + extra_attempts }),
      own.length > 1 && note(own.map(gradeText).join(", ")),
      result?.due_at && note(t("allowance_own_due", { time: when(result.due_at) ?? "" })),
    ),
    button(t("allowance_change"), () => allow(work, pupil), {
      "aria-label": t("allowance_change_for", { name: pupil.display_name }),
    }),
  ];
}

/** @param {Api["QuestionAnswer"] | undefined} given */
function answerCell(given) {
  if (!given) return h("td");
  const { expression_text, prompt, correct, hinted, late, timed_out, mistake } = given;
  return h(
    "td",
    { class: correct ? (hinted || late ? "helped" : "earned") : "missed", title: mistake?.text },
    !prompt && note(expression_text),
    h("div", {}, markText(given)),
    hinted && h("div", {}, note(t("answer_hinted"))),
    timed_out && h("div", {}, note(t("answer_timed_out"))),
    late && h("div", {}, note(t("answer_late"))),
  );
}

/** @param {(Api["QuestionAnswer"] | undefined)[]} answers one pupil's */
function total(answers) {
  const earned = answers.filter((given) => given?.correct && !given.hinted && !given.late).length;
  return note(t("questions_earned", { earned, answered: answers.filter(Boolean).length }));
}

/** @param {Api["Assignment"]} work @param {Api["AssignedPupil"][]} pupils @param {Api["AssignmentQuestion"][]} questions */
function questionGrid(work, pupils, questions) {
  /** @param {Api["AssignedPupil"]} pupil */
  const answersOf = (pupil) =>
    questions.map(({ answers }) => answers.find(({ pupil_id }) => pupil_id === pupil.pupil_id));
  const rows = pupils
    .filter((pupil) => answersOf(pupil).some(Boolean))
    .map((pupil) => [stack(answersLink(work, pupil), total(answersOf(pupil))), ...answersOf(pupil).map(answerCell)]);
  const headings = questions.map(({ number, earned, answered, answers: [{ prompt }] }) =>
    stack(
      t("questions_number", { number }),
      prompt && h("small", { class: "wording" }, prompt),
      note(t("questions_earned", { earned, answered })),
    ),
  );
  return card(
    t("questions_heading"),
    h("p", {}, t("questions_text", { game: work.game })),
    pinned(t("questions_heading"), [t("results_pupil"), ...headings], rows),
  );
}

/** @param {string} id */
export async function workPage(id) {
  const path = `v1/assignments/${id}`;
  /** @type {[Api["Assignment"], Api["Game"][], Api["AssignedPupil"][], Api["Attempt"][], Api["AssignmentQuestion"][]]} */
  const [work, games, pupils, attempts, questions] = await Promise.all([
    get(path),
    all("v1/games"),
    all(`${path}/pupils`),
    all(`${path}/attempts`),
    all(`${path}/questions`),
  ]);
  /** @type {Api["Class"]} */
  const group = await get(`v1/classes/${work.class_id}`);
  /** @type {Api["GradeDelivery"][]} */
  const deliveries =
    work.sends_grades === undefined ? [] : await all(`v1/classes/${group.id}/grade-deliveries?assignment_id=${id}`);
  const nameOf = (/** @type {string} */ id) => pupils.find(({ pupil_id }) => pupil_id === id)?.display_name;
  const preview = async () => go(`play/${(await postOnce(`${path}/preview`)).id}`);
  show(
    work.title,
    row(
      link(t("back_to", { name: group.name }), `class/${group.id}/assignments`),
      button(t("preview"), preview),
      isPrintable(work.game) && button(t("paper_make"), () => printAssignment(work)),
      workButtons(work),
    ),
    work.replaced_at && h("p", { class: "feedback" }, t("linked_replaced")),
    h("p", { class: "lead" }, gameText(work, games)),
    facts(
      [t("assignments_for"), whoText(work)],
      [t("assignments_tries"), triesText(work)],
      [t("assignments_opens_heading"), when(work.opens_at)],
      [t("assignments_due"), when(work.due_at) ?? t("home_any_time")],
    ),
    card(
      t("tab_pupils"),
      table(
        t("tab_pupils"),
        [t("results_pupil"), t("home_grade"), t("allowance_tries"), t("actions")],
        pupils.map((pupil) => pupilRow(work, pupil, attempts)),
      ),
    ),
    unsentGrades(group.id, deliveries, nameOf, id),
    await lmsCard(work),
    questions.length > 0 && questionGrid(work, pupils, questions),
  );
}
