// A teacher's saved sets of questions.

import { all, patch, postOnce, remove } from "../api.js";
import { confirm, edit } from "../common/dialogs.js";
import {
  button,
  card,
  choice,
  field,
  fill,
  h,
  note,
  redraw,
  row,
  show,
  stack,
  table,
  textField,
} from "../common/dom.js";
import { printGame } from "../common/sheet.js";
import { t } from "../common/text.js";

/** @param {string} [text] */
const questionField = (text) => [textField(t("sets_questions"), "text", text), note(t("sets_how"))];

/** For an assignment: a saved set, or questions of its own. @param {Api["QuestionSet"][]} sets @param {string} [text] */
export function questionChoice(sets, text) {
  const typed = questionField(text);
  const place = stack(typed);
  const picker = choice(t("sets_from"), "set_id", [["", t("sets_typed")], ...sets.map(({ id, title }) => [id, title])]);
  picker.addEventListener("change", () => fill(place, picker.querySelector("select")?.value ? [] : typed));
  return stack(sets.length > 0 && picker, place);
}

/** @param {Api["QuestionSet"]} [set] */
async function write(set) {
  const fields = [
    field(t("assignments_title"), "title", { value: set?.title }),
    questionField(set?.text),
    set && note(t("sets_edit_text")),
  ];
  const saved = await edit(set?.title ?? t("sets_new"), t("save"), fields, (values, changed) =>
    set ? patch(`v1/question-sets/${set.id}`, changed) : postOnce("v1/question-sets", values),
  );
  if (saved) await questionSets(saved.reply.id);
}

/** @param {Api["QuestionSet"]} set @param {boolean} isOpen */
function setCard(set, isOpen) {
  const { id, title: name, answer_key } = set;
  const destroy = async () => {
    if (!(await confirm(t("delete_title", { name }), t("sets_delete_text"), t("delete_confirm")))) return;
    await remove(`v1/question-sets/${id}`);
    redraw();
  };
  const key = answer_key.map(({ prompt, read_as, answer }, at) => [
    at + 1,
    stack(prompt, set.questions[at].prompt && read_as && note(read_as)),
    answer,
  ]);
  return card(
    name,
    h(
      "details",
      { open: isOpen },
      h("summary", {}, t("sets_key", { count: key.length })),
      table(name, [t("sets_number"), t("answer_question"), t("answer_given")], key),
    ),
    row(
      button(t("edit"), () => write(set), { "aria-label": t("edit_named", { name }) }),
      button(t("paper_make"), () => printGame("worksheet", { set_id: id })),
      button(t("delete"), destroy, { class: "danger", "aria-label": t("delete_named", { name }) }),
    ),
  );
}

/** @param {string} [justSaved] the id of a set whose answers the teacher should look over */
export async function questionSets(justSaved) {
  /** @type {Api["QuestionSet"][]} */
  const sets = await all("v1/question-sets");
  show(
    t("sets_title"),
    h("p", { class: "lead" }, t("sets_text")),
    row(button(t("sets_new"), () => write(), { class: "primary" })),
    sets.map((set) => setCard(set, set.id === justSaved)),
  );
}
