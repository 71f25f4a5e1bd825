// One pupil: grades, progress week by week, facts and answers.

import { get } from "../api.js";
import {
  button,
  card,
  cards,
  day,
  fill,
  h,
  link,
  note,
  percent,
  personal,
  row,
  show,
  stack,
  table,
  textLink,
  when,
} from "../common/dom.js";
import { factGrids } from "../common/facts.js";
import { gradeText, lateText } from "../common/grades.js";
import { t } from "../common/text.js";
import { account } from "./account.js";
import { markText } from "./mistakes.js";

/** @param {{questions: number, correct: number, hinted: number}} counts */
const countCells = ({ questions, correct, hinted }) => [
  questions,
  row(h("meter", { value: correct / questions, "aria-hidden": "true" }), percent(correct / questions)),
  hinted,
];
const countHeadings = () => [t("pupil_questions"), t("pupil_right"), t("pupil_hinted")];

/** @param {Api["PupilGrade"]} item */
function gradeRow({ title, earlier_class, due_at, result }) {
  const late = lateText(result);
  return [
    earlier_class
      ? stack(title, note(t("pupil_earlier_class", { class: earlier_class })))
      : textLink(title, `work/${result.assignment_id}`),
    when(due_at) ?? "–",
    stack(gradeText(result), late && note(late)),
  ];
}

/** @param {Api["PupilAnswer"]} item */
const answerRow = ({
  created_at,
  expression_text,
  answer,
  value,
  correct,
  right_answer_text = "",
  unaided,
  prompt,
  practice,
  timed_out,
  mistake,
  late,
  seconds,
}) => [
  prompt ? stack(prompt, note(expression_text)) : expression_text,
  stack(
    markText({ answer: String(value ?? answer), right_answer_text, correct, timed_out }),
    practice && note(t("answer_practice")),
    timed_out && note(t("answer_timed_out")),
    !unaided && !practice && note(value === undefined ? t("answer_hinted") : t("answer_second_go")),
    late && note(t("answer_late")),
    mistake && note(mistake.text),
  ),
  t("in_seconds", { seconds: Math.round(seconds) }),
  when(created_at),
];

/** Newest first, a page at a time. @param {string} path */
async function answerList(path) {
  const place = stack();
  /** @type {Api["PupilAnswer"][]} */
  const answers = [];
  const showPage = async (cursor = "") => {
    /** @type {Api["PupilAnswerList"]} */
    const { items, next_cursor } = await get(`${path}&cursor=${cursor}`);
    answers.push(...items);
    const headings = [t("answer_question"), t("answer_given"), t("answer_time"), t("answer_when")];
    fill(place, [
      table(t("pupil_answers"), headings, answers.map(answerRow)),
      next_cursor && row(button(t("pupil_more_answers"), () => showPage(next_cursor), { id: "more" })),
    ]);
    if (cursor) document.getElementById("more")?.focus();
  };
  await showPage();
  return place;
}

/** With an assignment, it shows only the answers in that. @param {string} classId @param {string} id @param {string} [assignmentId] */
export async function pupilPage(classId, id, assignmentId = "") {
  const path = `v1/classes/${classId}/pupils/${id}`;
  /** @type {[Api["Class"], Api["Pupil"], Api["PupilProgress"], Api["ClassFacts"], HTMLElement]} */
  const [group, pupil, { weeks, skills, grades }, { facts }, answers] = await Promise.all([
    get(`v1/classes/${classId}`),
    get(path),
    get(`${path}/progress`),
    get(`v1/classes/${classId}/facts?pupil_id=${id}`),
    answerList(`${path}/answers?assignment_id=${assignmentId}`),
  ]);
  const work = grades.find(({ result }) => result.assignment_id === assignmentId);
  if (work)
    return show(
      personal(pupil.display_name),
      row(
        link(t("back_to", { name: work.title }), `work/${assignmentId}`),
        link(t("pupil_everything"), `pupil/${classId}/${id}`),
      ),
      card(t("pupil_answers_in", { title: work.title, grade: gradeText(work.result) }), answers),
    );
  show(
    personal(pupil.display_name),
    row(link(t("back_to", { name: group.name }), `class/${classId}/results`)),
    account(group, pupil),
    cards(
      card(
        t("pupil_weeks"),
        table(
          t("pupil_weeks"),
          [t("pupil_week"), ...countHeadings()],
          weeks.map((week) => [day(week.starts_on, "UTC"), ...countCells(week)]),
        ),
      ),
      card(
        t("progress_skills"),
        table(
          t("progress_skills"),
          [t("progress_skill"), ...countHeadings()],
          skills.map((skill) => [skill.name, ...countCells(skill)]),
        ),
      ),
    ),
    card(
      t("pupil_grades"),
      table(t("pupil_grades"), [t("home_work"), t("home_due"), t("home_grade")], grades.map(gradeRow)),
    ),
    card(t("pupil_answers"), answers),
    factGrids(facts),
  );
}
