// A class list that is being checked, and what the teacher has said about it.

import { post, postOnce } from "../api.js";

/** @typedef {"encoding" | "separator" | "sheet" | "heading_row"} Setting */

export const NAME_USES = [
  "name",
  "name_family_first",
  "given_name",
  "family_name",
  "second_family_name",
  "preferred_given_name",
  "preferred_family_name",
];

export class Upload {
  /** @type {Partial<Record<Setting, string>>} */
  settings = {};
  /** Each column's letter, and its use. @type {Map<string, string>} */
  columns = new Map();
  /** Each row that was ticked or unticked, and whether it is wanted. @type {Map<number, boolean>} */
  rows = new Map();
  /** Each row that was answered, with `new` or a pupil's id. @type {Map<number, string>} */
  matches = new Map();

  /** @param {Api["Class"]} group @param {Blob} body */
  constructor(group, body) {
    this.group = group;
    this.body = body;
  }

  /** Forgets the choices that were about the earlier reading. @param {Setting} name @param {string} value */
  set(name, value) {
    this.settings[name] = value;
    this.matches.clear();
    if (name === "separator" || name === "sheet") this.columns.clear();
    if (name === "sheet") {
      this.rows.clear();
      this.settings.heading_row = "";
    }
  }

  /** The API wants every column of names stated once any is. @param {Api["RosterColumn"][]} shown @param {string} letter @param {string} use */
  useColumn(shown, letter, use) {
    this.confirmColumns(shown.filter(({ used_as }) => NAME_USES.includes(used_as)));
    this.columns.set(letter, use);
    this.matches.clear();
  }

  /** @param {Api["RosterColumn"][]} shown */
  confirmColumns(shown) {
    for (const { column, used_as } of shown) if (!this.columns.has(column)) this.columns.set(column, used_as);
  }

  /** Ticking a row again only undoes the unticking, so it is checked like any other. @param {number} row @param {boolean} wanted */
  want(row, wanted) {
    if (this.rows.get(row) === !wanted) this.rows.delete(row);
    else this.rows.set(row, wanted);
    this.matches.delete(row);
  }

  /** @param {boolean} dryRun @returns {Promise<Api["RosterImport"]>} */
  async send(dryRun) {
    /** @param {Map<string | number, string>} map */
    const pairs = (map) => [...map].map((pair) => pair.join(":")).join();
    /** @param {boolean} wanted */
    const rows = (wanted) => [...this.rows.keys()].filter((row) => this.rows.get(row) === wanted).join();
    // The API takes an empty parameter for an absent one.
    const query = new URLSearchParams({
      dry_run: String(dryRun),
      ...this.settings,
      columns: pairs(this.columns),
      skip_rows: rows(false),
      keep_rows: rows(true),
      matches: pairs(this.matches),
    });
    return (dryRun ? post : postOnce)(`v1/classes/${this.group.id}/roster?${query}`, this.body);
  }
}
