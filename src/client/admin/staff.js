// A school's teachers and admins.

import { all, patch, post, postOnce, remove } from "../api.js";
import { confirm, edit, tell } from "../common/dialogs.js";
import { button, card, choice, field, form, note, redraw, row, table } from "../common/dom.js";
import { t } from "../common/text.js";

const ROLES = ["teacher", "admin"];

/** @param {string} [chosen] */
const roleChoice = (chosen) =>
  choice(
    t("staff_role"),
    "role",
    ROLES.map((role) => [role, t("staff_role_name", { role })]),
    chosen,
  );

const password = () =>
  field(t("register_password"), "password", { type: "password", minlength: 8, autocomplete: "new-password" });

/** @param {Api["User"]} person */
function buttons({ id, name, role, kind, left_at }) {
  const path = `v1/users/${id}`;
  const correct = async () => {
    const fields = [field(t("roster_name"), "name", { value: name }), roleChoice(role)];
    if (await edit(name, t("save"), fields, (_, changed) => patch(path, changed))) redraw();
  };
  const reset = async () => {
    const title = t("staff_password_for", { name });
    if (await edit(title, t("save"), [password()], (body) => post(`${path}/password`, body)))
      await tell(t("saved"), t("staff_password_set", { name }));
  };
  const erase = async () => {
    if (!(await confirm(t("pupil_erase_title", { name }), t("staff_erase_text"), t("pupil_erase_confirm")))) return;
    await remove(path);
    redraw();
  };
  const letBack = () => patch(path, { returned: true }).then(redraw);
  return row(
    left_at && button(t("staff_let_back"), letBack, { "aria-label": t("staff_let_back_named", { name }) }),
    kind === "registered" && [
      button(t("edit"), correct, { "aria-label": t("edit_named", { name }) }),
      button(t("staff_password"), reset, { "aria-label": t("staff_password_for", { name }) }),
    ],
    button(t("pupil_erase"), erase, { class: "danger", "aria-label": t("staff_erase_named", { name }) }),
  );
}

export async function staff() {
  /** @type {Api["User"][]} */
  const people = (await Promise.all(ROLES.map((role) => all(`v1/users?role=${role}`)))).flat();
  const rows = people
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((person) => [
      person.left_at ? t("staff_has_left", { name: person.name }) : person.name,
      person.username ?? note(t("staff_from_lms")),
      t("staff_role_name", { role: person.role }),
      buttons(person),
    ]);
  return [
    card(
      t("staff_heading"),
      table(t("staff_heading"), [t("roster_name"), t("roster_username"), t("staff_role"), t("actions")], rows),
    ),
    card(
      t("staff_new_heading"),
      form(
        (body) => postOnce("v1/users", body).then(redraw),
        t("staff_add"),
        field(t("roster_name"), "name"),
        field(t("roster_username"), "username", { autocapitalize: "none" }),
        password(),
        roleChoice(),
      ),
    ),
  ];
}
