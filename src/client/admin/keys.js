// API keys, for a school's own systems.

import { all, postOnce, remove } from "../api.js";
import { confirm } from "../common/dialogs.js";
import { button, card, field, form, redraw, row, table, when } from "../common/dom.js";
import { t } from "../common/text.js";
import { showSecret } from "./secret.js";

const SCOPES = ["tokens", "classes", "results", "events", "staff"];

/** @param {object} body */
async function make(body) {
  /** @type {Api["ApiKey"]} */
  const { name, key = "" } = await postOnce("v1/api-keys", body);
  await showSecret(t("keys_made_title", { name }), t("keys_made_text"), key);
  redraw();
}

/** @param {Api["ApiKey"]} key */
function buttons({ id, name, scopes }) {
  const replace = async () => {
    if (await confirm(t("keys_replace_title", { name }), t("keys_replace_text"), t("keys_replace_confirm")))
      await make({ name, scopes, replaces: id });
  };
  const revoke = async () => {
    if (!(await confirm(t("keys_revoke_title", { name }), t("keys_revoke_text"), t("keys_revoke_confirm")))) return;
    await remove(`v1/api-keys/${id}`);
    redraw();
  };
  return row(button(t("keys_replace"), replace), button(t("keys_revoke"), revoke, { class: "danger" }));
}

export async function keys() {
  /** @type {Api["ApiKey"][]} */
  const list = await all("v1/api-keys");
  const rows = list.map((key) => [
    key.name,
    key.scopes.join(", "),
    key.whole_school ? t("keys_all_classes") : t("keys_own_classes"),
    when(key.created_at),
    buttons(key),
  ]);
  return [
    card(
      t("keys_heading"),
      table(
        t("keys_heading"),
        [t("roster_name"), t("keys_scopes"), t("keys_reach"), t("keys_made"), t("actions")],
        rows,
      ),
    ),
    card(
      t("keys_new_heading"),
      form(
        (values) =>
          make({
            name: values.name,
            scopes: SCOPES.filter((scope) => scope in values),
            whole_school: "whole_school" in values,
          }),
        t("keys_make"),
        field(t("keys_name"), "name"),
        SCOPES.map((scope) => field(t("keys_scope", { scope }), scope, { type: "checkbox" })),
        field(t("keys_whole_school"), "whole_school", { type: "checkbox" }),
      ),
    ),
  ];
}
