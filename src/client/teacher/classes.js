// A teacher's classes, and the pupils whose accounts they keep outside any class.

import { all, postOnce } from "../api.js";
import { edit } from "../common/dialogs.js";
import {
  button,
  card,
  cards,
  choice,
  field,
  folding,
  form,
  go,
  h,
  link,
  redraw,
  row,
  show,
  table,
} from "../common/dom.js";
import { user } from "../common/kept.js";
import { t } from "../common/text.js";
import { eraseButton } from "./account.js";
import { classLocale, likelyClassLocale } from "./locale.js";
import { yearChoice } from "./year.js";

/** @param {string} title @param {Api["Class"][]} list */
const listed = (title, list) =>
  card(
    title,
    table(
      title,
      [t("classes_class"), t("classes_code")],
      list.map((item) => [link(item.name, `class/${item.id}`), item.class_code]),
    ),
  );

/** @param {Api["KeptPupil"][]} pupils @param {Api["Class"][]} inUse */
function unplaced(pupils, inUse) {
  /** @param {Api["KeptPupil"]} pupil */
  const place = async ({ id, name }) => {
    const options = inUse.map((item) => [item.id, item.name]);
    const fields = [choice(t("classes_class"), "to_class_id", options)];
    const save = (/** @type {object} */ to) => postOnce("v1/pupils/hand-on", { ...to, pupil_ids: [id] });
    if (await edit(t("unplaced_add_title", { name }), t("unplaced_add"), fields, save)) redraw();
  };
  const rows = pupils.map((pupil) => [
    pupil.name,
    pupil.username,
    row(inUse.length > 0 && button(t("unplaced_add"), () => place(pupil)), eraseButton(pupil, redraw)),
  ]);
  return h(
    "details",
    { class: "card" },
    h("summary", {}, t("unplaced_heading", { count: pupils.length })),
    folding(t("unplaced_table"), [t("roster_name"), t("roster_username"), t("actions")], rows),
  );
}

export async function classes() {
  /** @type {[Api["Class"][], Api["KeptPupil"][]]} */
  const [list, inNoClass] = await Promise.all([all("v1/classes"), all("v1/pupils?enrolled=false")]);
  const inUse = list.filter((item) => !item.archived);
  const archived = list.filter((item) => item.archived);
  const make = form(
    async ({ name, year, locale }) =>
      go(`class/${(await postOnce("v1/classes", { name, year: +year || undefined, locale })).id}`),
    t("classes_submit"),
    field(t("classes_name"), "name"),
    yearChoice(),
    classLocale(likelyClassLocale()),
  );
  show(
    t("classes_title"),
    cards(listed(t("classes_heading"), inUse), user()?.kind !== "lms" && card(t("classes_new_heading"), make)),
    archived.length > 0 && listed(t("classes_archived"), archived),
    inNoClass.length > 0 && unplaced(inNoClass, inUse),
  );
}
