// Those at a class's door: players who ask to join, and pupils who were taken out.

import { postOnce, remove } from "../api.js";
import { confirm } from "../common/dialogs.js";
import { button, card, day, folding, h, note, redraw, row, stack, when } from "../common/dom.js";
import { t } from "../common/text.js";
import { pupilName } from "./handover.js";

/** @param {string} path the class's @param {Api["ClassMember"][]} waiting */
export function requests(path, waiting) {
  const rows = waiting.map(({ id, name, username, created_at, account_created_at = created_at, name_in_class }) => [
    stack(name, name_in_class && h("small", { class: "asking" }, t("request_namesake"))),
    stack(username, note(t("request_registered", { day: day(account_created_at) }))),
    when(created_at),
    row(
      button(t("roster_let_in"), () => postOnce(`${path}/join-requests/${id}/approve`).then(redraw)),
      button(t("request_decline"), () => remove(`${path}/join-requests/${id}`).then(redraw)),
    ),
  ]);
  return card(
    t("roster_waiting"),
    h("p", {}, t("request_text")),
    folding(
      t("roster_waiting"),
      [t("roster_name"), t("roster_username"), t("request_asked"), t("roster_answer")],
      rows,
    ),
  );
}

/** @param {string} path the class's @param {Api["ClassMember"][]} removed */
export function removedPupils(path, removed) {
  /** @param {Api["ClassMember"]} pupil */
  const forget = async (pupil) => {
    const title = t("removed_forget_title", { name: pupilName(pupil) });
    if (!(await confirm(title, t("removed_forget_text"), t("removed_forget_confirm")))) return;
    await remove(`${path}/removed-pupils/${pupil.id}`);
    redraw();
  };
  /** @param {Api["ClassMember"]} pupil */
  const putBack = async (pupil) => {
    const title = t("removed_moved_title", { name: pupilName(pupil) });
    if (pupil.kept_by_another_class && !(await confirm(title, t("removed_moved_text"), t("removed_moved_confirm"))))
      return;
    await postOnce(`${path}/removed-pupils/${pupil.id}/restore`);
    redraw();
  };
  const rows = removed.map((pupil) => [
    stack(pupil.name, pupil.kept_by_another_class && note(t("removed_moved"))),
    pupil.username,
    row(
      button(t("removed_put_back"), () => putBack(pupil)),
      button(t("removed_forget"), () => forget(pupil), { class: "danger" }),
    ),
  ]);
  return card(
    t("removed_heading"),
    folding(t("removed_heading"), [t("roster_name"), t("roster_username"), t("actions")], rows),
  );
}
