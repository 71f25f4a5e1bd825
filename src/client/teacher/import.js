// Adding pupils from a file or from pasted names, after a preview that the teacher can correct.

import { Problem } from "../api.js";
import { announce, attempt, button, card, field, fill, form, go, h, row, select, table } from "../common/dom.js";
import { t } from "../common/text.js";
import { printCards } from "./cards.js";
import { howItWasRead } from "./reading.js";
import { Upload } from "./upload.js";

class Preview {
  element = h("div", { class: "stack" });
  /** Replies may come out of order, and only the latest is shown. */
  #checks = 0;

  /** @param {Upload} upload @param {Api["Pupil"][]} enrolled */
  constructor(upload, enrolled) {
    this.upload = upload;
    this.enrolled = enrolled;
  }

  check = () =>
    attempt(async () => {
      const number = ++this.#checks;
      const outcome = await this.upload.send(true).catch((error) => {
        if (error instanceof Problem && error.body.reading) return error;
        throw error;
      });
      if (number !== this.#checks) return;
      const isRefused = outcome instanceof Problem;
      const reading = isRefused ? outcome.body.reading : outcome.reading;
      const focused = document.activeElement?.id;
      fill(this.element, [
        reading && howItWasRead(this.upload, reading, this.check),
        isRefused ? this.#problems(outcome.body.errors ?? []) : this.#pupils(outcome),
      ]);
      if (focused) document.getElementById(focused)?.focus();
      announce(isRefused ? t("import_refused") : t("import_found", { count: outcome.pupils.length }));
    });

  /** @param {number} row @param {boolean} wanted */
  #want(row, wanted) {
    this.upload.want(row, wanted);
    return this.check();
  }

  /** @param {number} row @param {boolean} checked */
  #tick(row, checked) {
    const label = t("import_row_wanted", { row });
    const onchange = () => this.#want(row, !checked);
    return h("input", { type: "checkbox", id: `row-${row}`, "aria-label": label, checked, onchange });
  }

  /** @param {Api["FieldError"][]} problems */
  #problems(problems) {
    /** @param {Api["FieldError"]} problem */
    const remedies = ({ row: number, parameter }) =>
      number !== undefined &&
      parameter !== "heading_row" &&
      row(
        parameter === "keep_rows" && button(t("import_keep"), () => this.#want(number, true)),
        button(t("import_leave_out"), () => this.#want(number, false)),
      );
    const unticked = [...this.upload.rows].filter(([, wanted]) => !wanted);
    return [
      h("h3", {}, t("import_problems")),
      h("p", {}, t("import_refused")),
      table(
        t("import_problems"),
        [t("import_row"), t("import_problem"), t("import_remedy")],
        [
          ...problems.map((problem) => [problem.row ?? "–", problem.detail, remedies(problem)]),
          ...unticked.map(([number]) => [number, t("import_left_out"), this.#tick(number, false)]),
        ],
      ),
    ];
  }

  /** @param {Api["RosterImport"]} import */
  #pupils({ pupils, skipped }) {
    const unlisted = this.enrolled.filter(({ id }) => pupils.every((pupil) => pupil.id !== id));
    const questions = pupils.filter((pupil) => pupil.outcome === "question").length;
    return [
      h("h3", {}, t("import_preview")),
      table(
        t("import_preview"),
        [t("import_row"), t("import_wanted"), t("import_given_name"), t("import_family_name"), t("import_will_be")],
        pupils.map((pupil) => [
          pupil.row,
          this.#tick(pupil.row ?? 0, true),
          pupil.given_name,
          pupil.family_name,
          this.#fate(pupil, unlisted),
        ]),
      ),
      skipped.length > 0 && h("h3", {}, t("import_skipped")),
      skipped.length > 0 &&
        table(
          t("import_skipped"),
          [t("import_row"), t("import_wanted"), t("roster_name"), t("import_skipped_because")],
          skipped.map(({ row, name, reason }) => [
            row ?? "–",
            row !== undefined && name !== undefined && this.#tick(row, false),
            name,
            reason,
          ]),
        ),
      questions > 0
        ? h("p", { class: "lead" }, t("import_questions", { count: questions }))
        : row(button(t("import_submit", { count: pupils.length }), () => this.#import(), { class: "primary" })),
    ];
  }

  /** What will happen to a row, and who else it could be. @param {Api["RosterPupil"]} pupil @param {Api["Pupil"][]} unlisted */
  #fate(pupil, unlisted) {
    const { id, name, username, outcome, previous_name, note, candidates = [], row = 0 } = pupil;
    const people = [...(id ? [{ id, name: previous_name ?? name, username }] : []), ...candidates, ...unlisted];
    const options = new Map([["new", t("import_new_child")]]);
    for (const person of people)
      options.set(person.id, t("import_same_child", { name: person.name, username: person.username ?? "–" }));
    const isQuestion = outcome === "question";
    /** @param {string} answer */
    const answer = (answer) => {
      this.upload.matches.set(row, answer);
      this.check();
    };
    return h(
      "div",
      { class: isQuestion ? "stack asking" : "stack" },
      h("span", {}, t("import_outcome", { outcome })),
      previous_name && h("span", {}, t("import_renaming", { before: previous_name, after: name })),
      candidates.length > 0 &&
        h("span", {}, t("import_could_be", { names: candidates.map((it) => it.name).join(", ") })),
      note && h("small", {}, note),
      (options.size > 1 || this.upload.matches.has(row)) &&
        select(
          isQuestion ? [["", t("import_choose")], ...options] : [...options],
          id ?? (isQuestion ? "" : "new"),
          answer,
          {
            id: `who-${row}`,
            "aria-label": t("import_who", { row }),
          },
        ),
    );
  }

  async #import() {
    const { group } = this.upload;
    const cards = (await this.upload.send(false)).pupils.filter((pupil) => pupil.secret_words);
    if (cards.length > 0) printCards(group, cards);
    else go(`class/${group.id}`);
  }
}

/** @param {Api["Class"]} group @param {Api["Pupil"][]} enrolled */
export function importer(group, enrolled) {
  const place = h("div");
  /** @param {BlobPart} content */
  const begin = (content) => {
    const preview = new Preview(new Upload(group, new Blob([content])), enrolled);
    fill(place, [preview.element]);
    return preview.check();
  };
  /** @param {{target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    // A copy, so that what is imported is what was checked, even if the file is edited meanwhile.
    await begin(await file.arrayBuffer());
    // So that choosing the same file again, once corrected, is noticed.
    target.value = "";
  };
  const names = h("textarea", { name: "names", rows: 3, required: true });
  return card(
    t("import_heading"),
    h(
      "div",
      { class: "cards" },
      field(t("import_file"), "file", {
        type: "file",
        required: false,
        accept: ".csv,.tsv,.txt,.xlsx,.json",
        onchange,
      }),
      form(() => begin(`${names.value}\n`), t("import_check"), h("label", {}, h("span", {}, t("import_paste")), names)),
    ),
    place,
  );
}
