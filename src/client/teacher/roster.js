// A class's pupils, and who keeps their accounts.

import { all, postOnce, remove } from "../api.js";
import { edit } from "../common/dialogs.js";
import { button, card, field, folding, h, redraw, row, textLink } from "../common/dom.js";
import { user } from "../common/kept.js";
import { t, tParts } from "../common/text.js";
import { code, hasYourCard, newCards, printCards } from "./cards.js";
import { className, handover } from "./handover.js";
import { importer } from "./import.js";
import { localeName } from "./locale.js";
import { removedPupils, requests } from "./waiting.js";

/** @param {Api["Class"]} group @param {Api["Pupil"]} pupil */
function account(group, { kind, you_keep_account, kept_by, other_classes = [], locale }) {
  if (!you_keep_account) return kind === "registered" ? t("account_their_own") : t("account_kept_by_others");
  let keeper = t("account_kept_by_no_class");
  if (kept_by)
    keeper = kept_by.id === group.id ? t("account_kept_here") : t("account_kept_by", { name: className(kept_by) });
  return h(
    "div",
    { class: "stack" },
    h("span", {}, keeper),
    locale && h("small", { lang: locale }, localeName(locale)),
    other_classes.length > 0 &&
      h("small", {}, t("account_also_in", { names: other_classes.map(className).join("; ") })),
  );
}

/** @param {Api["Class"]} group @param {{name: string}[]} known those in the class, or taken out of it */
async function addPupil(group, known) {
  const warning = h("p", { role: "status" });
  const given = field(t("import_given_name"), "given_name");
  const family = field(t("import_family_name"), "family_name", { required: false });
  for (const label of [given, family])
    label.addEventListener("input", () => {
      const name = [given, family].map((part) => part.querySelector("input")?.value.trim()).join(" ");
      const isKnown = known.some((pupil) => pupil.name.toLowerCase() === name.trim().toLowerCase());
      warning.textContent = isKnown ? t("roster_add_namesake") : "";
    });
  const saved = await edit(t("roster_add"), t("roster_add_confirm"), [given, family, warning], (names) =>
    postOnce(`v1/classes/${group.id}/pupils`, names),
  );
  if (saved) await printCards(group, [saved.reply]);
}

/** @param {Api["Class"]} group */
export async function pupils(group) {
  const path = `v1/classes/${group.id}`;
  /** @type {[Api["Pupil"][], Api["ClassMember"][], Api["ClassMember"][]]} */
  const [list, waiting, removed] = await Promise.all([
    all(`${path}/pupils`),
    all(`${path}/join-requests`),
    all(`${path}/removed-pupils`),
  ]);
  const sortName = (/** @type {Api["Pupil"]} */ { family_name, name }) => `${family_name ?? name} ${name}`;
  const rows = list
    .toSorted((a, b) => sortName(a).localeCompare(sortName(b)))
    .map((pupil) => [
      textLink(pupil.display_name, `pupil/${group.id}/${pupil.id}`),
      pupil.username,
      account(group, pupil),
      hasYourCard(pupil) &&
        button(t("roster_new_card"), () => newCards(group, [pupil.id]), {
          "aria-label": t("roster_new_card_for", { name: pupil.display_name }),
        }),
    ]);
  const kept = list.filter((pupil) => pupil.you_keep_account);
  return h(
    "div",
    { class: "stack apart" },
    waiting.length > 0 && requests(path, waiting),
    card(
      t("roster_heading"),
      h(
        "p",
        {},
        group.join_code
          ? tParts("roster_both_codes", { class_code: code(group.class_code), join_code: code(group.join_code) })
          : tParts("roster_class_code", { class_code: code(group.class_code) }),
      ),
      list.length > 0 && h("p", {}, t("roster_choose_a_name")),
      folding(
        t("roster_heading"),
        [t("roster_name"), t("roster_username"), t("roster_account"), t("roster_card")],
        rows,
      ),
      row(
        button(t("roster_add"), () => addPupil(group, [...list, ...removed])),
        list.some(hasYourCard) && button(t("roster_new_cards"), () => newCards(group)),
        group.join_code
          ? button(t("roster_withdraw_join_code"), () => remove(`${path}/join-code`).then(redraw))
          : button(t("roster_make_join_code"), () => postOnce(`${path}/join-code`).then(redraw)),
        user()?.kind === "lms" && button(t("roster_sync"), () => postOnce(`${path}/roster/sync`).then(redraw)),
      ),
    ),
    removed.length > 0 && removedPupils(path, removed),
    importer(group, list),
    kept.length > 0 && handover(group, kept),
  );
}
