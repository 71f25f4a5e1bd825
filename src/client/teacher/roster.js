// A class's pupils, and who keeps their accounts.

import { all, post, user } from "../api.js";
import { ask, button, card, folding, go, h, row, table } from "../common/dom.js";
import { t, tParts } from "../common/text.js";
import { code, printCards } from "./cards.js";
import { className, handover } from "./handover.js";
import { importer } from "./import.js";

/** @param {Api["Pupil"]} pupil */
const hasYourCard = (pupil) => pupil.kind === "pupil" && pupil.you_keep_account;

/** @param {Api["Class"]} group @param {Api["Pupil"]} pupil */
function account(group, { kind, you_keep_account, kept_by, other_classes = [] }) {
  if (!you_keep_account) return kind === "registered" ? t("account_their_own") : t("account_kept_by_others");
  let keeper = t("account_kept_by_no_class");
  if (kept_by)
    keeper = kept_by.id === group.id ? t("account_kept_here") : t("account_kept_by", { name: className(kept_by) });
  return h(
    "div",
    { class: "stack" },
    h("span", {}, keeper),
    other_classes.length > 0 &&
      h("small", {}, t("account_also_in", { names: other_classes.map(className).join("; ") })),
  );
}

/** @param {Api["Class"]} group */
export async function pupils(group) {
  const path = `v1/classes/${group.id}`;
  /** @type {[Api["Pupil"][], Api["ClassMember"][]]} */
  const [list, waiting] = await Promise.all([all(`${path}/pupils`), all(`${path}/join-requests`)]);
  /** @param {string[]} [pupil_ids] */
  const newCards = async (pupil_ids) => {
    const warning = h("p", {}, t("cards_confirm_text"));
    if (!(await ask(t("cards_confirm_title"), warning, t("cards_confirm"), t("cards_cancel")))) return;
    /** @type {Api["Cards"]} */
    const { cards, left_out } = await post(`${path}/cards`, { pupil_ids });
    printCards(group, cards, left_out);
  };
  /** @param {string} label @param {string} action */
  const change = (label, action) => button(label, () => post(`${path}/${action}`).then(() => go(`class/${group.id}`)));
  const kept = list.filter((pupil) => pupil.you_keep_account);
  const rows = list.map((pupil) => [
    pupil.name,
    pupil.username,
    account(group, pupil),
    hasYourCard(pupil) &&
      button(t("roster_new_card"), () => newCards([pupil.id]), {
        "aria-label": t("roster_new_card_for", { name: pupil.name }),
      }),
  ]);
  return h(
    "div",
    { class: "stack apart" },
    card(
      t("roster_heading"),
      h(
        "p",
        {},
        group.join_code
          ? tParts("roster_both_codes", { class_code: code(group.class_code), join_code: code(group.join_code) })
          : tParts("roster_class_code", { class_code: code(group.class_code) }),
      ),
      folding(
        t("roster_heading"),
        [t("roster_name"), t("roster_username"), t("roster_account"), t("roster_card")],
        rows,
      ),
      row(
        list.some(hasYourCard) && button(t("roster_new_cards"), () => newCards()),
        change(t("roster_make_join_code"), "join-code"),
        user()?.kind === "lms" && change(t("roster_sync"), "roster/sync"),
      ),
    ),
    waiting.length > 0 &&
      card(
        t("roster_waiting"),
        table(
          t("roster_waiting"),
          [t("roster_name"), t("roster_answer")],
          waiting.map((player) => [player.name, change(t("roster_let_in"), `join-requests/${player.id}/approve`)]),
        ),
      ),
    importer(group, list),
    kept.length > 0 && handover(group, kept),
  );
}
