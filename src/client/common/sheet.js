// Shows a sheet that the server has laid out, ready for the printer.

import { request } from "../api.js";
import { button, h, note, redraw, row, show } from "./dom.js";
import { t } from "./text.js";

/** @param {Blob} page */
function showSheet(page) {
  const frame = h("iframe", { class: "paper", title: t("paper_title"), src: URL.createObjectURL(page) });
  show(
    t("paper_title"),
    row(
      button(t("paper_print"), () => frame.contentWindow?.print(), { class: "primary" }),
      button(t("paper_back"), redraw),
      note(t("paper_key_note")),
    ),
    frame,
  );
}

/** @param {string} game */
export const isPrintable = (game) => ["practice", "worksheet", "tables_check"].includes(game);

/** @param {string} game @param {object} options */
export const printGame = async (game, options) =>
  showSheet(await request("POST", "v1/sheets", { body: { game, options } }));

/** @param {string} id */
export const printAssignment = async (id) => showSheet(await request("GET", `v1/assignments/${id}/sheet`));
