// How a class is doing: its gradebook, who needs help, and its mistakes and facts.

import { all, get } from "../api.js";
import { button, card, day, download, folding, h, note, pinned, row, stack, textLink } from "../common/dom.js";
import { factGrids } from "../common/facts.js";
import { gradeText, lateText } from "../common/grades.js";
import { t } from "../common/text.js";
import { unsentGrades } from "./lms.js";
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
    row(download(t("gradebook_download"), `v1/classes/${id}/gradebook.csv`, t("gradebook_file"))),
  );
}

/** Work in that skill, set for this pupil by name, that they have yet to finish. @param {Api["Gradebook"]} book @param {Api["StuckPupil"]} stuck */
function alreadySet({ assignments, pupils }, { pupil_id, skill }) {
  const grades = pupils.find(({ id }) => id === pupil_id)?.grades ?? [];
  return assignments.find(
    ({ pupil_ids, options }, at) =>
      pupil_ids && options.skills?.includes(skill) && ["not_started", "playing"].includes(grades[at]?.status),
  );
}

/** One row for each pupil, with all that they need help with. @param {Api["Class"]} group @param {Api["StuckPupil"][]} stuck @param {Api["Gradebook"]} book */
function help({ id, archived }, stuck, book) {
  /** @param {Api["StuckPupil"]} item */
  const need = (item) => {
    const work = alreadySet(book, item);
    const label = t("stuck_set_for", { name: item.display_name, skill: item.skill_name });
    return stack(
      h("b", {}, item.why),
      h("span", {}, item.advice),
      note(t("stuck_last_tried", { day: day(item.last_tried_at) })),
      work && textLink(t("stuck_already_set", { title: work.title }), `work/${work.id}`),
      !work && !archived && button(t("stuck_set"), () => setWork(id, item.next), { "aria-label": label }),
    );
  };
  const names = new Map(stuck.map(({ pupil_id, display_name }) => [pupil_id, display_name]));
  const rows = [...names].map(([pupilId, name]) => [
    textLink(name, `pupil/${id}/${pupilId}`),
    h("div", { class: "cards" }, stuck.filter(({ pupil_id }) => pupil_id === pupilId).map(need)),
  ]);
  return card(
    t("stuck_heading"),
    rows.length > 0
      ? folding(t("stuck_heading"), [t("results_pupil"), t("stuck_why")], rows)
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
  const nameOf = (/** @type {string} */ id) => book.pupils.find((pupil) => pupil.id === id)?.display_name;
  return [
    gradebook(group.id, book),
    unsentGrades(group.id, sent, nameOf),
    help(group, stuck, book),
    mistakeList(group.id, mistakes),
    factGrids(facts),
  ];
}
