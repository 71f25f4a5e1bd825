// A class's school year.

import { choice } from "../common/dom.js";
import { t } from "../common/text.js";

const YEARS = Array.from({ length: 13 }, (_, at) => at + 1);

/** @param {number} [chosen] */
export const yearChoice = (chosen) =>
  choice(
    t("classes_year"),
    "year",
    [
      ["", t("classes_no_year")],
      ...YEARS.map((year) => [String(year), t("classes_year_name", { year, youngest: year + 4, oldest: year + 5 })]),
    ],
    String(chosen),
  );
