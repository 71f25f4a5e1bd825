// Grades in words, for pupils and teachers alike.

import { t } from "./text.js";

/** A grade is never shown without how it stands, unless it is simply finished. @param {{grade?: number, status: string}} result */
export const gradeText = ({ grade, status }) =>
  grade === undefined ? t("grade_none", { status }) : t("grade_with_status", { grade: Math.round(grade), status });

/** @param {{late_answers?: number, grade_with_late_answers?: number}} result */
export const lateText = ({ late_answers: count, grade_with_late_answers: grade = 0 }) =>
  count !== undefined && t("grade_late_answers", { count, grade: Math.round(grade) });
