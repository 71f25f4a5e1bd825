// A class's name and teachers, and the end of its year.

import { all, patch, postOnce, remove } from "../api.js";
import { confirm, edit } from "../common/dialogs.js";
import { announce, button, card, cards, field, folding, form, go, h, redraw, row } from "../common/dom.js";
import { user } from "../common/kept.js";
import { t } from "../common/text.js";
import { classLocale } from "./locale.js";
import { yearChoice } from "./year.js";

/** @param {string} path @param {Api["ClassMember"][]} teachers */
function teacherList(path, teachers) {
  /** @param {Api["ClassMember"]} teacher */
  const takeOff = async ({ id, name }) => {
    if (!(await confirm(t("teachers_remove_title", { name }), t("teachers_remove_text"), t("teachers_remove")))) return;
    await remove(`${path}/teachers/${id}`);
    if (id === user()?.id) go("classes");
    else redraw();
  };
  const rows = teachers.map((teacher) => [
    teacher.name,
    teacher.username,
    teachers.length > 1 && button(t("teachers_remove"), () => takeOff(teacher)),
  ]);
  return card(
    t("teachers_heading"),
    folding(t("teachers_heading"), [t("roster_name"), t("roster_username"), t("actions")], rows),
    form(
      (body) => postOnce(`${path}/teachers`, body).then(redraw),
      t("teachers_add"),
      field(t("teachers_username"), "username", { autocapitalize: "none" }),
    ),
  );
}

/** @param {string} path @param {Api["Class"]} group */
async function rollOver(path, group) {
  const fields = [
    field(t("rollover_name"), "name"),
    field(t("rollover_pupils"), "keep_pupils", { type: "checkbox", checked: true }),
    field(t("rollover_assignments"), "copy_assignments", { type: "checkbox" }),
    !group.archived && field(t("rollover_archive"), "archive", { type: "checkbox", checked: true }),
  ];
  const saved = await edit(t("rollover"), t("rollover_confirm"), fields, (values) =>
    postOnce(`${path}/rollover`, {
      name: values.name,
      keep_pupils: "keep_pupils" in values,
      copy_assignments: "copy_assignments" in values,
      archive: "archive" in values,
    }),
  );
  if (saved) go(`class/${saved.reply.id}`);
}

/** @param {string} path @param {Api["Class"]} group */
function endOfYear(path, group) {
  const { name, archived } = group;
  const archive = async () => {
    if (!archived && !(await confirm(t("archive_title", { name }), t("archive_text"), t("archive_confirm")))) return;
    await patch(path, { archived: !archived });
    redraw();
  };
  const destroy = async () => {
    if (!(await confirm(t("delete_title", { name }), t("class_delete_text"), t("delete_confirm")))) return;
    await remove(path);
    go("classes");
  };
  return card(
    t("year_end_heading"),
    h("p", {}, t("year_end_text")),
    row(
      user()?.kind !== "lms" && button(t("rollover"), () => rollOver(path, group)),
      button(archived ? t("unarchive") : t("archive"), archive),
      button(t("class_delete"), destroy, { class: "danger" }),
    ),
  );
}

/** @param {Api["Class"]} group */
export async function settings(group) {
  const path = `v1/classes/${group.id}`;
  /** @param {object} body */
  const save = async (body) => {
    await patch(path, body);
    announce(t("saved"));
    redraw();
  };
  const setYear = (/** @type {Record<string, string>} */ { year }) => save(year ? { year: +year } : { no_year: true });
  return [
    cards(
      card(
        t("roster_name"),
        form(save, t("class_rename"), field(t("classes_name"), "name", { value: group.name })),
        form(setYear, t("classes_set_year"), yearChoice(group.year)),
        form(save, t("classes_set_locale"), classLocale(group.locale)),
      ),
      teacherList(path, await all(`${path}/teachers`)),
    ),
    endOfYear(path, group),
  ];
}
