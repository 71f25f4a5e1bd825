// How a class is doing: its gradebook, who needs help, and its mistakes and facts.

import { all, get, post } from "../api.js";
import {
  button,
  card,
  day,
  download,
  folding,
  h,
  note,
  pinned,
  redraw,
  row,
  stack,
  table,
  textLink,
} from "../common/dom.js";
import { factGrids } from "../common/facts.js";
import { gradeText, lateText } from "../common/grades.js";
import { t } from "../common/text.js";
import { mistakeList } from "./mistakes.js";
import { setWork } from "./setting.js";

/** The newest work comes first, beside the names. @param {string} id @param {Api["Gradebook"]} book */
function gradebook(id, { assignments, pupils }) {
  const headings = assignments.map((work) =>
    stack(textLink(work.title, `work/${work.id}`), work.due_at && note(day(work.due_at))),
  );
  /** @param {string} pupilId @param {Api["Grade"]} result */
  const cell = (pupilId, result) =>
    h(
      "td",
      { class: `grade ${result.status}`, title: lateText(result) },
      result.grade === undefined
        ? gradeText(result)
        : textLink(gradeText(result), `pupil/${id}/${pupilId}/${result.assignment_id}`),
    );
  const rows = pupils.map((pupil) => [
    textLink(pupil.display_name, `pupil/${id}/${pupil.id}`),
    ...pupil.grades.map((result) => cell(pupil.id, result)).reverse(),
  ]);
  return card(
    t("gradebook_heading"),
    pinned(t("gradebook_heading"), [t("results_pupil"), ...headings.reverse()], rows),
    note(t("gradebook_key")),
    row(download(t("gradebook_download"), `v1/classes/${id}/gradebook?format=csv`, t("gradebook_file"))),
  );
}

/** @param {string} id @param {Api["GradeDelivery"][]} unsent @param {Api["Gradebook"]} book */
function deliveries(id, unsent, { pupils }) {
  const rows = unsent.map((item) => [
    pupils.find((pupil) => pupil.id === item.pupil_id)?.display_name ?? item.name,
    item.title,
    t("unsent_status_name", { status: item.status }),
    item.reason,
  ]);
  const resend = () => post(`v1/classes/${id}/grade-deliveries/resend`).then(redraw);
  return card(
    t("unsent_heading"),
    table(
      t("unsent_table"),
      [t("results_pupil"), t("unsent_assignment"), t("unsent_status"), t("unsent_reason")],
      rows,
    ),
    row(button(t("unsent_resend"), resend)),
  );
}

/** @param {Api["Class"]} group @param {Api["StuckPupil"][]} stuck */
function help({ id, archived }, stuck) {
  const rows = stuck.map(({ pupil_id, display_name: name, why, advice, next, last_tried_at }) => [
    textLink(name, `pupil/${id}/${pupil_id}`),
    stack(why, note(day(last_tried_at))),
    advice,
    !archived && button(t("stuck_set"), () => setWork(id, next), { "aria-label": t("stuck_set_for", { name }) }),
  ]);
  return card(
    t("stuck_heading"),
    rows.length > 0
      ? folding(t("stuck_heading"), [t("results_pupil"), t("stuck_why"), t("stuck_next"), t("actions")], rows)
      : h("p", {}, t("stuck_nobody")),
  );
}

/** @param {Api["Class"]} group */
export async function results(group) {
  const path = `v1/classes/${group.id}`;
  /** @type {[Api["Gradebook"], Api["ClassFacts"], Api["ClassMistake"][], Api["StuckPupil"][], Api["GradeDelivery"][]]} */
  const [book, { facts }, mistakes, stuck, sent] = await Promise.all([
    get(`${path}/gradebook`),
    get(`${path}/facts`),
    all(`${path}/mistakes`),
    all(`${path}/stuck-pupils`),
    all(`${path}/grade-deliveries`),
  ]);
  const unsent = sent.filter((delivery) => delivery.status !== "sent");
  return [
    gradebook(group.id, book),
    unsent.length > 0 && deliveries(group.id, unsent, book),
    help(group, stuck),
    mistakeList(group.id, mistakes),
    factGrids(facts),
  ];
}
