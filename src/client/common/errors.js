// Puts a refusal into words for a child or a teacher. Much of an API's `detail` is for programmers.

import { Problem } from "../api.js";
import { t } from "./text.js";

/** The codes whose `detail` anyone can follow. Every other has words of our own. */
const PLAINLY_TOLD = [
  "age_out_of_range",
  "assignment_not_open",
  "between_questions",
  "cannot_quit",
  "cell_locked",
  "division_by_zero",
  "forbidden",
  "game_over",
  "invalid_credentials",
  "invalid_expression",
  "invalid_field",
  "invalid_notation",
  "invalid_roster",
  "launch_required",
  "limit_reached",
  "lms_unavailable",
  "name_taken",
  "no_attempts_left",
  "not_applicable",
  "race_locked",
  "too_complex",
  "turn_limit_reached",
  "unreadable_answer",
  "wrong_password",
];
const ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;

/** The control that stands for one of the API's fields. @param {string | undefined} field a name or a JSON pointer @param {ParentNode} form */
export const controlFor = (field, form) =>
  field ? form.querySelector(`[name="${CSS.escape(field.split("/").at(-1) ?? "")}"]`) : null;

/** @param {string | undefined} field @param {ParentNode} form */
const labelOf = (field, form) => controlFor(field, form)?.closest("label")?.querySelector("span")?.textContent;

/** A field is called what the form calls it. @param {Api["FieldError"]} fault @param {ParentNode} form */
function faultInWords({ pointer, row, reason, detail }, form) {
  const named = (reason ?? detail).replace(/`([^`]+)`/g, (_, field) =>
    t("error_quoted", { words: labelOf(field, form) ?? field.replaceAll("_", " ") }),
  );
  const words = named.replace(new RegExp(` \\(${ID.source}\\)`), "");
  if (ID.test(words)) return t("error_out_of_date");
  const label = reason && labelOf(pointer, form);
  if (label) return t("error_in_field", { label, words });
  return row === undefined ? words : t("error_on_row", { row, words });
}

/** What the browser has found wrong with a control, as the API would put it. @param {HTMLInputElement} control */
export function slipIn({ name, validity, min, max, minLength, type }) {
  let reason = t("slip_unreadable", { type });
  if (validity.valueMissing && !validity.badInput) reason = t("slip_missing");
  else if (validity.tooShort) reason = t("slip_too_short", { least: minLength });
  else if (validity.rangeUnderflow) reason = t("slip_too_small", { least: min });
  else if (validity.rangeOverflow) reason = t("slip_too_big", { most: max });
  return new Problem({ code: "invalid_field", errors: [{ pointer: name, reason, detail: reason }] });
}

/** @param {unknown} error @param {ParentNode} [form] */
export function inWords(error, form = document) {
  if (!(error instanceof Problem)) return t("error_unexpected");
  const { code, detail = "", errors = [{ detail }] } = error.body;
  if (PLAINLY_TOLD.includes(code)) return errors.map((fault) => faultInWords(fault, form)).join("\n");
  const seconds = error.retryAfter ?? 1;
  const minutes = Math.ceil(seconds / 60);
  const wait = seconds < 60 ? t("error_wait_seconds", { seconds }) : t("error_wait_minutes", { minutes });
  return t("error_with_code", { code, wait });
}
