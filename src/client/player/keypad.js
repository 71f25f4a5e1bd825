// A phone's own number pad has no minus, fraction or remainder, so touch screens get this one.

import { h } from "../common/dom.js";
import { notation, t } from "../common/text.js";

/** @param {HTMLInputElement} input */
export function keypad(input) {
  if (!matchMedia("(pointer: coarse)").matches) return undefined;
  input.inputMode = "none";
  /** @param {string} text @param {number} [back] how many characters it replaces, if none is selected */
  const type = (text, back = 0) => {
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    input.setRangeText(text, start === end ? Math.max(0, start - back) : start, end, "end");
  };
  /** @param {string} face @param {() => void} onclick @param {string} [name] */
  const key = (face, onclick, name) => h("button", { type: "button", onclick, "aria-label": name }, face);
  const digits = (/** @type {string} */ some) => [...some].map((digit) => key(digit, () => type(digit)));
  return h(
    "div",
    // The box keeps the focus, and so its caret.
    { class: "keypad", role: "group", "aria-label": t("keypad"), onmousedown: (event) => event.preventDefault() },
    digits("12345"),
    key("⌫", () => type("", 1), t("keypad_delete")),
    digits("67890"),
    key("%", () => type("%"), t("keypad_percent")),
    key("−", () => type("-"), t("keypad_minus")),
    key(notation().decimal_mark, () => type(notation().decimal_mark), t("keypad_point")),
    key("/", () => type("/"), t("keypad_fraction")),
    key(t("keypad_remainder_sign"), () => type(` ${t("keypad_remainder_sign")} `), t("keypad_remainder")),
    key(t("keypad_space"), () => type(" ")),
  );
}
