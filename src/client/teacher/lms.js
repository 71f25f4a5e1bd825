// How a class's work stands with its LMS.

import { all, post, postOnce, put } from "../api.js";
import { confirm } from "../common/dialogs.js";
import { button, card, go, h, redraw, row, table, textLink } from "../common/dom.js";
import { t } from "../common/text.js";

/**
 * The grades that the LMS has failed to take, if there are any.
 * @param {string} classId @param {Api["GradeDelivery"][]} deliveries @param {(pupilId: string) => string | undefined} nameOf
 * @param {string} [assignment_id] if the deliveries are all for one
 */
export function unsentGrades(classId, deliveries, nameOf, assignment_id) {
  const rows = deliveries
    .filter(({ status, reason }) => status !== "sent" && reason)
    .map((item) => [
      nameOf(item.pupil_id) ?? item.name,
      item.title,
      t("unsent_status_name", { status: item.status }),
      item.reason,
    ]);
  const headings = [t("results_pupil"), t("unsent_assignment"), t("unsent_status"), t("unsent_reason")];
  const resend = () => post(`v1/classes/${classId}/grade-deliveries/resend`, { assignment_id }).then(redraw);
  return (
    rows.length > 0 &&
    card(t("unsent_heading"), table(t("unsent_table"), headings, rows), row(button(t("unsent_resend"), resend)))
  );
}

/** For one activity, or else all of the class's. @param {string} classId @param {Api["Assignment"]} [work] */
export const freshStartButton = (classId, work) =>
  button(t("afresh"), async () => {
    const title = work ? t("afresh_one_title", { title: work.title }) : t("afresh_all_title");
    if (!(await confirm(title, t("afresh_text"), t("afresh_confirm")))) return;
    /** @type {Api["FreshStart"]} */
    const { assignment_ids } = await postOnce(`v1/classes/${classId}/fresh-start`, { assignment_id: work?.id });
    go(work ? `work/${assignment_ids[0]}` : `class/${classId}/assignments`);
  });

/** @param {Api["Assignment"]} work */
export async function lmsCard(work) {
  const { id, class_id, activity_id, replaced_at, sends_grades } = work;
  if (sends_grades === undefined || replaced_at) return false;
  /** @type {Api["Assignment"][]} */
  const others = activity_id ? await all(`v1/classes/${class_id}/assignments`) : [];
  const earlier = others.filter((other) => other.activity_id === activity_id && other.replaced_at);
  const addColumn = async () => {
    if (!(await confirm(t("linked_add_column"), t("linked_add_column_text"), t("linked_add_column_confirm")))) return;
    await put(`v1/assignments/${id}/grade-column`);
    redraw();
  };
  return card(
    t("linked_heading"),
    h("p", {}, activity_id ? t("linked_activity") : t("linked_set_here")),
    h("p", {}, sends_grades ? t("linked_graded") : t("linked_ungraded")),
    earlier.length > 0 && [
      h("p", {}, t("linked_earlier")),
      row(earlier.map((other) => textLink(other.title, `work/${other.id}`))),
    ],
    row(!sends_grades && button(t("linked_add_column"), addColumn), activity_id && freshStartButton(class_id, work)),
  );
}
