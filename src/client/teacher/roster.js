// A class's pupils: uploading a list, and printing sign-in cards.

import { all, Problem, post, request, user } from "../api.js";
import { announce, ask, button, capital, card, field, fill, go, h, row, show, table } from "../common/dom.js";

/** @param {Api["Class"]} group @param {{name: string, username?: string, secret_words?: string}[]} cards */
function printCards(group, cards) {
  const entry = (/** @type {string} */ label, /** @type {string | undefined} */ value) =>
    h("p", {}, `${label}: `, h("code", {}, value));
  show(
    "Sign-in cards",
    h(
      "p",
      { class: "lead" },
      "Print these now. The secret words are shown only once, but you can always make new ones.",
    ),
    row(
      button("Print", () => print(), { class: "primary" }),
      button("Back to the class", () => go(`class/${group.id}`)),
    ),
    h(
      "div",
      { class: "cards printed" },
      cards.map(({ name, username, secret_words }) =>
        card(
          name,
          entry("Go to", location.href.split("#")[0]),
          entry("Class code", group.class_code),
          entry("Username", username),
          entry("Secret words", secret_words),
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
      announce(`${pupils.length} pupils found. Check them, then import.`);
      fill(preview, [
        table(
          "Preview",
          ["Row", "Given name", "Family name", "Will be"],
          pupils.map((pupil) => [pupil.row, pupil.given_name, pupil.family_name, capital(pupil.outcome)]),
        ),
        skipped.length > 0 &&
          table(
            "Skipped rows",
            ["Row", "Skipped because"],
            skipped.map((item) => [item.row ?? "–", item.reason]),
          ),
        row(button(`Import ${pupils.length} pupils`, () => confirm(file), { class: "primary" })),
      ]);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      announce(error.message);
      fill(preview, [
        table(
          "Problems",
          ["Row", "Problem"],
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
    "Add pupils",
    field("A class list: Excel or CSV", "file", {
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
    if (await ask("Make new secret words?", h("p", {}, "The old cards will stop working."), "Make new cards", "Cancel"))
      printCards(group, (await post(`${path}/cards`, { pupil_ids })).cards);
  };
  /** @param {string} label @param {string} action */
  const change = (label, action) => button(label, () => post(`${path}/${action}`).then(() => go(`class/${group.id}`)));
  const rows = list.map((pupil) => [
    pupil.name,
    pupil.username,
    pupil.kind === "pupil" &&
      button("New card", () => newCards([pupil.id]), { "aria-label": `New card for ${pupil.name}` }),
  ]);
  return h(
    "div",
    { class: "cards" },
    card(
      "Pupils",
      h(
        "p",
        {},
        "Class code: ",
        h("code", {}, group.class_code),
        group.join_code && [". Join code: ", h("code", {}, group.join_code)],
      ),
      table("Pupils", ["Name", "Username", "Card"], rows),
      row(
        list.some((pupil) => pupil.kind === "pupil") && button("New cards for everyone", () => newCards()),
        change("Make a join code", "join-code"),
        user()?.kind === "lms" && change("Fetch pupils from the LMS", "roster/sync"),
      ),
    ),
    waiting.length > 0 &&
      card(
        "Asking to join",
        table(
          "Asking to join",
          ["Name", "Answer"],
          waiting.map((player) => [player.name, change("Let in", `join-requests/${player.id}/approve`)]),
        ),
      ),
    uploader(group),
  );
}
