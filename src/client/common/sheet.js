// Shows a sheet that the server has laid out, ready for the printer.

import { request } from "../api.js";
import { button, h, note, redraw, row, show } from "./dom.js";
import { addressOf } from "./lifetime.js";
import { t } from "./text.js";

/** @param {Blob} page @param {() => unknown} [another] shows a sheet with other problems */
function showSheet(page, another) {
  const frame = h("iframe", { class: "paper", title: t("paper_title"), src: addressOf(page) });
  show(
    t("paper_title"),
    row(
      button(t("paper_print"), () => frame.contentWindow?.print(), { class: "primary" }),
      another && button(t("paper_another"), another),
      button(t("paper_back"), redraw),
      note(t("paper_key_note")),
    ),
    h("p", { class: "misprinted" }, t("paper_use_button")),
    frame,
  );
}

// The browser's own shortcut would print this page, with a part of the sheet and its answers.
addEventListener("keydown", (event) => {
  const frame = document.querySelector("iframe.paper");
  if (!(frame instanceof HTMLIFrameElement) || event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  frame.contentWindow?.print();
});

/** @param {string} game */
export const isPrintable = (game) => ["practice", "worksheet", "tables_check"].includes(game);

/** @param {string} game @param {object} options */
export async function printGame(game, options) {
  const page = await request("POST", "v1/sheets", { body: { game, options } });
  showSheet(page, game === "worksheet" ? undefined : () => printGame(game, options));
}

/** @param {Api["Assignment"]} work */
export async function printAssignment(work, version = 1) {
  const page = await request("GET", `v1/assignments/${work.id}/sheet?version=${version}`);
  showSheet(page, work.game === "worksheet" ? undefined : () => printAssignment(work, version + 1));
}
