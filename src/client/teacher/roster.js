// A class's pupils: uploading a list, and printing sign-in cards.

import { all, Problem, post, request, user } from "../api.js";
import { announce, ask, button, card, field, fill, go, h, row, show, table } from "../common/dom.js";
import { t, tParts } from "../common/text.js";

/** @param {string | undefined} text */
const code = (text) => h("code", {}, text);

/** @param {Api["Class"]} group @param {{name: string, username?: string, secret_words?: string}[]} cards */
function printCards(group, cards) {
  show(
    t("cards_title"),
    h("p", { class: "lead" }, t("cards_text")),
    row(
      button(t("cards_print"), () => print(), { class: "primary" }),
      button(t("cards_back"), () => go(`class/${group.id}`)),
    ),
    h(
      "div",
      { class: "cards printed" },
      cards.map(({ name, username, secret_words }) =>
        card(
          name,
          h("p", {}, tParts("cards_address", { address: code(location.href.split("#")[0]) })),
          h("p", {}, tParts("roster_class_code", { class_code: code(group.class_code) })),
          h("p", {}, tParts("cards_username", { username: code(username) })),
          h("p", {}, tParts("cards_secret_words", { words: code(secret_words) })),
        ),
      ),
    ),
  );
}

/** @param {Api["Class"]} group */
function uploader(group) {
  const preview = h("div");
  /** @param {File} file @param {boolean} dryRun @returns {Promise<Api["RosterImport"]>} */
  const upload = async (file, dryRun) =>
    JSON.parse(await (await request("POST", `v1/classes/${group.id}/roster?dry_run=${dryRun}`, { body: file })).text());
  /** @param {File} file */
  const confirm = async (file) => {
    const cards = (await upload(file, false)).pupils.filter((pupil) => pupil.secret_words);
    if (cards.length > 0) printCards(group, cards);
    else go(`class/${group.id}`);
  };
  /** @param {{target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    try {
      const { pupils, skipped } = await upload(file, true);
      announce(t("import_found", { count: pupils.length }));
      fill(preview, [
        table(
          t("import_preview"),
          [t("import_row"), t("import_given_name"), t("import_family_name"), t("import_will_be")],
          pupils.map((pupil) => [
            pupil.row,
            pupil.given_name,
            pupil.family_name,
            t("import_outcome", { outcome: pupil.outcome }),
          ]),
        ),
        skipped.length > 0 &&
          table(
            t("import_skipped"),
            [t("import_row"), t("import_skipped_because")],
            skipped.map((item) => [item.row ?? "–", item.reason]),
          ),
        row(button(t("import_submit", { count: pupils.length }), () => confirm(file), { class: "primary" })),
      ]);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      announce(error.message);
      fill(preview, [
        table(
          t("import_problems"),
          [t("import_row"), t("import_problem")],
          (error.body.errors ?? [{ row: undefined, detail: error.message }]).map((item) => [
            item.row ?? "–",
            item.detail,
          ]),
        ),
      ]);
    }
    // So that choosing the same file again, once corrected, is noticed.
    target.value = "";
  };
  return card(
    t("import_heading"),
    field(t("import_file"), "file", {
      type: "file",
      required: false,
      accept: ".csv,.tsv,.txt,.xlsx",
      onchange,
    }),
    preview,
  );
}

/** @param {Api["Class"]} group */
export async function pupils(group) {
  const path = `v1/classes/${group.id}`;
  /** @type {[Api["Pupil"][], Api["ClassMember"][]]} */
  const [list, waiting] = await Promise.all([all(`${path}/pupils`), all(`${path}/join-requests`)]);
  /** @param {string[]} [pupil_ids] */
  const newCards = async (pupil_ids) => {
    if (await ask(t("cards_confirm_title"), h("p", {}, t("cards_confirm_text")), t("cards_confirm"), t("cards_cancel")))
      printCards(group, (await post(`${path}/cards`, { pupil_ids })).cards);
  };
  /** @param {string} label @param {string} action */
  const change = (label, action) => button(label, () => post(`${path}/${action}`).then(() => go(`class/${group.id}`)));
  const rows = list.map((pupil) => [
    pupil.name,
    pupil.username,
    pupil.kind === "pupil" &&
      button(t("roster_new_card"), () => newCards([pupil.id]), {
        "aria-label": t("roster_new_card_for", { name: pupil.name }),
      }),
  ]);
  return h(
    "div",
    { class: "cards" },
    card(
      t("roster_heading"),
      h(
        "p",
        {},
        group.join_code
          ? tParts("roster_both_codes", { class_code: code(group.class_code), join_code: code(group.join_code) })
          : tParts("roster_class_code", { class_code: code(group.class_code) }),
      ),
      table(t("roster_heading"), [t("roster_name"), t("roster_username"), t("roster_card")], rows),
      row(
        list.some((pupil) => pupil.kind === "pupil") && button(t("roster_new_cards"), () => newCards()),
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
    uploader(group),
  );
}
