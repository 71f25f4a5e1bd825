// Adding pupils from a file, or from pasted names.

import { card, field, fill, form, h } from "../common/dom.js";
import { t } from "../common/text.js";
import { Preview } from "./preview.js";
import { Upload } from "./upload.js";

/** @param {Api["Class"]} group @param {Api["Pupil"][]} enrolled */
export function importer(group, enrolled) {
  const place = h("div");
  /** @param {string} title @param {BlobPart} content */
  const begin = (title, content) => {
    const preview = new Preview(title, new Upload(group, new Blob([content])), enrolled);
    fill(place, [preview.element]);
    return preview.check();
  };
  /** @param {{target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    // A copy, so that what is imported is what was checked, even if the file is edited meanwhile.
    await begin(t("reading_of_file", { name: file.name }), await file.arrayBuffer());
    // So that choosing the same file again, once corrected, is noticed.
    target.value = "";
  };
  // An edit takes the preview away, since importing it would leave the edit out.
  const names = h("textarea", { name: "names", rows: 3, required: true, oninput: () => fill(place, []) });
  const accept = ".csv,.tsv,.txt,.xlsx,.json";
  return card(
    t("import_heading"),
    h(
      "div",
      { class: "cards" },
      h("div", {}, field(t("import_file"), "file", { type: "file", required: false, accept, onchange })),
      form(
        () => begin(t("reading_of_names"), `${names.value}\n`),
        t("import_check"),
        h("label", {}, h("span", {}, t("import_paste")), names),
      ),
    ),
    place,
  );
}
