// What importing a class list would do, with the means to correct it first.

import { Problem } from "../api.js";
import { ask } from "../common/dialogs.js";
import { announce, attempt, button, fill, folding, go, h, row, select } from "../common/dom.js";
import { t } from "../common/text.js";
import { printCards } from "./cards.js";
import { pupilName } from "./handover.js";
import { howItWasRead } from "./reading.js";
import { NAME_USES } from "./upload.js";

/** @import { Upload } from "./upload.js" */

/** @param {Api["RosterPupil"][]} pupils */
function summary(pupils) {
  /** @param {string} outcome */
  const count = (outcome) => pupils.filter((pupil) => pupil.outcome === outcome).length;
  const [created, added] = [count("created"), count("added")];
  return t("import_summary", { created, added, renamed: count("renamed"), unchanged: count("unchanged") });
}

export class Preview {
  element = h("div", { class: "stack" });
  /** Replies may come out of order, and only the latest is shown. */
  #checks = 0;

  /** @param {string} title @param {Upload} upload @param {Api["Pupil"][]} enrolled */
  constructor(title, upload, enrolled) {
    this.title = title;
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
        h("h3", {}, this.title),
        reading && howItWasRead(this.upload, reading, this.check),
        isRefused ? this.#problems(outcome.body.errors ?? [], reading?.columns ?? []) : this.#pupils(outcome),
      ]);
      if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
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

  /** @param {Api["FieldError"][]} problems @param {Api["RosterColumn"][]} columns */
  #problems(problems, columns) {
    const confirmColumns = () => {
      this.upload.confirmColumns(columns);
      return this.check();
    };
    const hasNames = columns.some((column) => NAME_USES.includes(column.used_as));
    /** @param {Api["FieldError"]} problem */
    const remedies = ({ row: number, parameter }) => {
      if (parameter === "columns" && hasNames) return button(t("import_columns_right"), confirmColumns);
      if (number === undefined || parameter === "heading_row") return parameter && t("import_change_above");
      return row(
        parameter === "keep_rows" && button(t("import_keep"), () => this.#want(number, true)),
        button(t("import_leave_out"), () => this.#want(number, false)),
      );
    };
    const unticked = [...this.upload.rows].filter(([, wanted]) => !wanted);
    return [
      h("h3", {}, t("import_problems")),
      h("p", {}, t("import_refused")),
      folding(
        t("import_problems"),
        [t("import_row"), t("import_problem"), t("import_remedy")],
        [
          ...problems.map((problem) => [problem.row ?? "–", problem.detail, remedies(problem)]),
          ...unticked.map(([number]) => [number, t("import_left_out"), this.#tick(number, false)]),
        ],
      ),
    ];
  }

  /** Skipped rows stand among the others, so that unticking one doesn't move it. @param {Api["RosterImport"]} import */
  #pupils({ pupils, skipped }) {
    const unlisted = this.enrolled.filter(({ id }) => pupils.every((pupil) => pupil.id !== id));
    const questions = pupils.filter((pupil) => pupil.outcome === "question").length;
    const lines = [
      ...pupils.map(({ row = 0, ...pupil }) => ({
        row,
        cells: [this.#tick(row, true), pupil.given_name, pupil.family_name, this.#fate(row, pupil, unlisted)],
      })),
      ...skipped.map(({ row = 0, name, reason }) => ({
        row,
        cells: [row > 0 && this.#tick(row, false), name, "", h("small", {}, t("import_skipped", { reason }))],
      })),
    ];
    const isWholeClass = unlisted.length > 0 && unlisted.length * 2 < this.enrolled.length;
    return [
      h("h3", {}, t("import_preview")),
      folding(
        t("import_preview"),
        [t("import_row"), t("import_wanted"), t("import_given_name"), t("import_family_name"), t("import_fate")],
        lines.sort((a, b) => a.row - b.row).map(({ row, cells }) => [row || "–", ...cells]),
      ),
      isWholeClass && h("p", {}, t("import_unlisted", { names: unlisted.map(pupilName).join(", ") })),
      h("p", { class: "lead" }, questions > 0 ? t("import_questions", { count: questions }) : summary(pupils)),
      pupils.every((pupil) => pupil.outcome === "unchanged") && h("p", {}, t("import_nothing_new")),
      questions === 0 &&
        row(button(t("import_submit", { count: pupils.length }), () => this.#import(), { class: "primary" })),
    ];
  }

  /** What will happen to a row, and who else it could be. @param {number} row @param {Api["RosterPupil"]} pupil @param {Api["Pupil"][]} unlisted */
  #fate(row, pupil, unlisted) {
    const { id, name, username, outcome, previous_name, note, candidates = [] } = pupil;
    const isQuestion = outcome === "question";
    const people = [...(id ? [{ id, name: previous_name ?? name, username }] : []), ...candidates, ...unlisted];
    const options = new Map(isQuestion ? [["", t("import_choose")]] : []);
    options.set("new", t("import_new_child"));
    for (const person of people) options.set(person.id, pupilName(person));
    /** @param {string} answer */
    const answer = (answer) => {
      this.upload.matches.set(row, answer);
      this.check();
    };
    const attributes = { id: `who-${row}`, "aria-label": t("import_who", { row }) };
    return h(
      "div",
      { class: isQuestion ? "stack asking" : "stack" },
      previous_name && h("b", {}, t("import_renaming", { before: previous_name, after: name })),
      outcome !== "renamed" && h("span", {}, t("import_outcome", { outcome })),
      candidates.length > 0 && h("b", {}, t("import_could_be", { names: candidates.map(pupilName).join(", ") })),
      note && h("small", {}, note),
      options.size > 1 && select([...options], id ?? (isQuestion ? "" : "new"), answer, attributes),
    );
  }

  async #import() {
    const { group } = this.upload;
    const { pupils } = await this.upload.send(false);
    const cards = pupils.filter((pupil) => pupil.secret_words);
    announce(t("import_done"));
    if (cards.length > 0) return printCards(group, cards);
    await ask(t("import_done"), h("p", {}, summary(pupils)), t("ok"));
    go(`class/${group.id}`);
  }
}
