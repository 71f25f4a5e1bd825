// Handing a class's pupils on to another class, such as next year's.

import { post } from "../api.js";
import { announce, ask, card, field, form, go, h } from "../common/dom.js";
import { t } from "../common/text.js";

/** @param {Api["NamedClass"]} group */
export const className = ({ name, teachers }) => t("class_with_teachers", { name, teachers: teachers.join(", ") });

/** @param {Api["Class"]} group */
export function handover(group) {
  /** @param {Record<string, string>} values */
  const handOn = async ({ to_class_code }) => {
    /** @type {Api["Handover"]} */
    const { to, pupils } = await post("v1/pupils/hand-on?dry_run=true", { from_class_id: group.id, to_class_code });
    const ticks = h(
      "form",
      {},
      h("p", {}, t("handover_confirm_text")),
      pupils.map(({ id, name }) => field(name, id, { type: "checkbox", checked: true })),
    );
    const title = t("handover_confirm_title", { name: className(to) });
    if (!(await ask(title, ticks, t("handover_confirm"), t("cards_cancel")))) return;
    const pupil_ids = Object.keys(Object.fromEntries(new FormData(ticks)));
    await post("v1/pupils/hand-on", { pupil_ids, to_class_id: to.id });
    announce(t("handover_done"));
    go(`class/${group.id}`);
  };
  return card(
    t("handover_heading"),
    h("p", {}, t("handover_text")),
    form(handOn, t("handover_submit"), field(t("handover_code"), "to_class_code")),
  );
}
