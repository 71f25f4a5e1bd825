// Who did what in the school, newest first.

import { get } from "../api.js";
import { card, link, note, row, table, when } from "../common/dom.js";
import { t } from "../common/text.js";

/** @param {Api["AuditEntry"]} entry */
function cells(entry) {
  const { actor_kind: kind, actor_name: name } = entry;
  const details = /** @type {{name?: string, title?: string, host?: string}} */ (entry.details ?? {});
  const things = [entry.class_name, entry.assignment_title, details.name, details.title, details.host];
  return [
    when(entry.created_at),
    name ? t("audit_actor", { kind, name }) : note(t("audit_nameless_actor", { kind })),
    t("audit_action", { action: entry.action.replace(".", "_") }),
    entry.user_erased
      ? note(t("audit_erased"))
      : entry.user_name && link(entry.user_name, `school/audit/${entry.user_id}`),
    things.filter(Boolean).join(", "),
  ];
}

/** @param {string} [whose] a user's id, or `all` @param {string} [cursor] */
export async function auditLog(whose = "all", cursor = "") {
  /** @type {Api["AuditEntryList"]} */
  const { items, next_cursor } = await get(
    `v1/audit-log?limit=50&user_id=${whose === "all" ? "" : whose}&cursor=${cursor}`,
  );
  const headings = [t("audit_when"), t("audit_who"), t("audit_what"), t("audit_whom"), t("audit_where")];
  return card(
    t("audit_heading"),
    table(t("audit_heading"), headings, items.map(cells)),
    row(
      whose !== "all" && link(t("audit_everyone"), "school/audit"),
      cursor && link(t("audit_newest"), `school/audit/${whose}`),
      next_cursor && link(t("audit_older"), `school/audit/${whose}/${next_cursor}`),
    ),
  );
}
