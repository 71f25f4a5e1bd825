// How a class list was read, with a control to change each part.

import { folding, h, row, select } from "../common/dom.js";
import { t } from "../common/text.js";
import { NAME_USES } from "./upload.js";

/** @import { Setting, Upload } from "./upload.js" */

const USES = [
  "ignored",
  ...NAME_USES,
  "id",
  "list_number",
  "canvas_id",
  "username",
  "email",
  "role",
  "status",
  "active",
  "left",
  "grade",
];
const ENCODINGS = [
  "UTF-8",
  "windows-1252",
  "macintosh",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "windows-1255",
  "windows-1256",
  "windows-1257",
  "UTF-16LE",
  "UTF-16BE",
];
const SEPARATORS = ["comma", "semicolon", "tab", "pipe"];
const HEADING_ROWS = Array.from({ length: 31 }, (_, number) => String(number));

/** @param {Upload} upload @param {Api["RosterReading"]} reading @param {() => unknown} check */
export function howItWasRead(upload, reading, check) {
  /** @param {Setting} name @param {string} label @param {string[]} values @param {string | undefined} used @param {(value: string) => string} [describe] */
  const setting = (name, label, values, used, describe = (value) => value) => {
    const options = [...new Set([...values, ...(used ? [used] : [])])].map((value) => [value, describe(value)]);
    /** @param {string} value */
    const change = (value) => {
      upload.set(name, value);
      check();
    };
    const choices = used ? options : [["", t("reading_not_found")], ...options];
    return h("label", {}, h("span", {}, label), select(choices, used, change, { id: `reading-${name}` }));
  };
  /** @param {Api["RosterColumn"]} read */
  const use = ({ column, used_as }) =>
    select(
      USES.map((use) => [use, t("reading_use", { use })]),
      used_as,
      (use) => {
        upload.useColumn(reading.columns, column, use);
        check();
      },
      { id: `column-${column}`, "aria-label": t("reading_use_of", { column }) },
    );
  const { sheets, sheet, encoding, separator, heading_row, columns } = reading;
  const headingRow = heading_row?.toString() ?? upload.settings.heading_row;
  return [
    row(
      sheets && setting("sheet", t("reading_sheet"), sheets, sheet),
      encoding &&
        setting("encoding", t("reading_encoding"), ENCODINGS, encoding, (label) =>
          t("reading_encoding_name", { label }),
        ),
      separator &&
        setting("separator", t("reading_separator"), SEPARATORS, separator, (name) =>
          t("reading_separator_name", { name }),
        ),
      (columns.length > 0 || headingRow !== undefined) &&
        setting("heading_row", t("reading_heading_row"), HEADING_ROWS, headingRow, (number) =>
          t("reading_row", { number: Number(number) }),
        ),
    ),
    columns.length > 0 &&
      folding(
        t("reading_columns"),
        [t("reading_column"), t("reading_used_as"), t("reading_examples")],
        columns.map((read) => [
          read.heading ? t("reading_headed_column", { column: read.column, heading: read.heading }) : read.column,
          use(read),
          read.examples.join(" · "),
        ]),
      ),
  ];
}
