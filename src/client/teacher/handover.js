// Handing a class's pupils on to another class, such as next year's.

import { post, postOnce } from "../api.js";
import { ask } from "../common/dialogs.js";
import { button, card, field, form, go, h, row } from "../common/dom.js";
import { t } from "../common/text.js";

/** @param {Api["NamedClass"]} group */
export const className = ({ name, teachers }) =>
  teachers.length > 0
    ? t("class_with_teachers", { name, teachers: teachers.join(", ") })
    : t("class_without_teacher", { name });

/** @param {{name: string, username?: string}} pupil */
export const pupilName = ({ name, username }) => (username ? t("pupil_with_username", { name, username }) : name);

/** A pupil whom another class keeps is handed on only if ticked. @param {Api["Class"]} group @param {Api["Pupil"]} pupil */
function tick(group, pupil) {
  const keeper = pupil.kept_by?.id === group.id ? undefined : pupil.kept_by;
  const name = pupilName(pupil);
  const label = keeper ? t("handover_kept_by", { name, keeper: className(keeper) }) : name;
  return field(label, pupil.id, { type: "checkbox", checked: !keeper });
}

/** @param {Api["Class"]} group @param {Api["Pupil"][]} kept the pupils whose accounts the teacher keeps */
export function handover(group, kept) {
  /** @param {Record<string, string>} values */
  const handOn = async ({ to_class_code }) => {
    const everyone = { pupil_ids: kept.map(({ id }) => id), to_class_code };
    /** @type {Api["Handover"]} */
    const { to, namesakes } = await post("v1/pupils/hand-on?dry_run=true", everyone);
    const ticks = h(
      "form",
      { class: "ticks" },
      kept.map((pupil) => tick(group, pupil)),
    );
    /** @param {boolean} checked */
    const tickAll = (checked) => {
      for (const box of ticks.querySelectorAll("input")) box.checked = checked;
    };
    const content = [
      h("p", {}, to.id === group.id ? t("handover_here_text") : t("handover_confirm_text")),
      namesakes.length > 0 && h("p", {}, t("handover_namesakes", { names: namesakes.map(pupilName).join(", ") })),
      row(
        button(t("handover_all"), () => tickAll(true)),
        button(t("handover_none"), () => tickAll(false)),
      ),
      ticks,
    ];
    const title = t("handover_confirm_title", { name: className(to) });
    if (!(await ask(title, content, t("handover_confirm"), t("cancel")))) return;
    const pupil_ids = Object.keys(Object.fromEntries(new FormData(ticks)));
    await postOnce("v1/pupils/hand-on", { pupil_ids, to_class_id: to.id });
    const done = h("p", {}, t("handover_done_text", { class_code: to_class_code.toUpperCase() }));
    await ask(t("handover_done", { count: pupil_ids.length }), done, t("ok"));
    go(`class/${group.id}`);
  };
  return card(
    t("handover_heading"),
    h("p", {}, t("handover_text")),
    form(handOn, t("handover_submit"), field(t("handover_code"), "to_class_code")),
  );
}
