// Draws maths: fractions as fractions, and worked steps as they would look on paper.

import { h, unseenWords } from "../common/dom.js";
import { notation, tParts } from "../common/text.js";

const LONGEST_UNFOLDED = 9;

/** Sets each `3/4` in a sentence as a fraction, and keeps each `1 R 2` on one line. @param {string} text */
export function maths(text) {
  const { thousands_mark, remainder } = notation();
  const whole = thousands_mark ? `\\d+(?:[${thousands_mark}]\\d{3})*` : "\\d+";
  const fraction = new RegExp(`((?<!\\d[.,]?)(?:${whole}/${whole}(?![.,]?\\d)|\\?/${whole}|${whole}/\\?))`);
  return text.split(fraction).map((part, at) => {
    if (at % 2 === 0) return part.replace(new RegExp(`(?<=\\d) ${remainder} (?=\\d)`, "g"), `\u00a0${remainder}\u00a0`);
    const [top, bottom] = part.split("/").map((digits) => h("span", {}, digits));
    return h("span", { class: "fraction" }, unseenWords(tParts("fraction", { top, bottom })));
  });
}

/** A row of cells, with column 0 on the right. @param {number} width @param {(column: number) => import("../common/dom.js").Leaf} cell @param {string} [style] */
const line = (width, cell, style) =>
  h(
    "div",
    { class: style },
    Array.from({ length: width }, (_, at) => h("span", {}, cell(width - 1 - at))),
  );

/** @param {string} digits @param {number} [shift] @returns {(column: number) => string | undefined} */
const aligned =
  (digits, shift = 0) =>
  (column) =>
    digits[digits.length - 1 - column + shift]?.replace(".", notation().decimal_mark);

/** @param {Api["Columns"]} sheet */
function columns({ operator, operands: [top, bottom], partial_products, result, carries, exchanges }) {
  const width = 1 + Math.max(...[top, bottom, result, ...partial_products].map((digits) => digits.length));
  const crossed = (/** @type {number} */ column) => exchanges.some((mark) => mark.column === column);
  return [
    line(width, (column) => [...carries, ...exchanges].find((mark) => mark.column === column)?.value, "marks"),
    line(width, (column) => (crossed(column) ? h("s", {}, aligned(top)(column)) : aligned(top)(column))),
    line(
      width,
      (column) => (column === width - 1 ? operator.replace("-", "−").replace("*", "×") : aligned(bottom)(column)),
      "ruled",
    ),
    ...partial_products.map((digits, at) =>
      line(width, aligned(digits), at === partial_products.length - 1 ? "ruled" : ""),
    ),
    line(width, aligned(result), "result"),
  ];
}

/** The subtractions beneath the dividend. @param {Api["DivisionLine"][]} lines @param {number} width */
const subtractions = (lines, width) => [
  ...lines.flatMap(({ part, product, column }, at) => [
    at > 0 && line(width, aligned(part, column)),
    line(width, aligned(`−${product}`, column), "ruled"),
  ]),
  line(width, aligned(lines.at(-1)?.remainder ?? "", lines.at(-1)?.column)),
];

/** @param {Api["LongDivision"]} sheet */
function quotientAbove({ dividend, divisor, quotient, lines }) {
  const width = divisor.length + 1 + dividend.length;
  return [
    line(width, aligned(quotient, lines.at(-1)?.column), "result ruled"),
    line(width, aligned(`${divisor})${dividend}`)),
    ...subtractions(lines, width),
  ];
}

/** As in Spain: the divisor is in a box to the right, and the quotient grows beneath it. @param {Api["LongDivision"]} sheet */
function divisorRight({ dividend, divisor, quotient, lines }) {
  const width = 1 + dividend.length;
  const boxWidth = Math.max(divisor.length, quotient.length + (lines.at(-1)?.column ?? 0));
  const fromLeft = (/** @type {string} */ digits) => aligned(digits, boxWidth - digits.length);
  return h(
    "div",
    { class: "beside" },
    h("div", {}, line(width, aligned(dividend)), subtractions(lines, width)),
    h("div", {}, line(boxWidth, fromLeft(divisor), "divisor"), line(boxWidth, fromLeft(quotient), "result")),
  );
}

/** @param {Api["LongDivision"]} sheet */
const division = (sheet) => (notation().long_division === "divisor_right" ? divisorRight(sheet) : quotientAbove(sheet));

/** The sentence says all that its drawing shows, so screen readers skip the drawing. @param {Api["Step"]} step */
function item(step) {
  const drawing = (step.columns && columns(step.columns)) || (step.long_division && division(step.long_division));
  return h(
    "li",
    {},
    h(
      "div",
      { class: "step" },
      h("p", { class: "step-text" }, maths(step.text)),
      drawing && h("div", { class: "sheet", "aria-hidden": "true" }, drawing),
    ),
  );
}

/** One operation's working, folded above the step that gives its result. @param {Api["Step"][]} group */
function folded(group) {
  const outcome = group.filter((step) => step.kind === "rewrite");
  const working = h("ul", { class: "steps" }, group.filter((step) => !outcome.includes(step)).map(item));
  return h(
    "li",
    {},
    h("details", {}, h("summary", {}, maths(group[0].group?.title ?? "")), working),
    outcome.map((step) => h("p", {}, maths(step.text))),
  );
}

/** @param {Api["Step"][]} list @param {boolean} [mayFold] */
export function steps(list, mayFold) {
  const isFolded = mayFold && list.length > LONGEST_UNFOLDED;
  const items = list.flatMap((step, at) => {
    const number = step.group?.number;
    if (!isFolded || !number) return item(step);
    return number === list[at - 1]?.group?.number ? [] : folded(list.filter((other) => other.group?.number === number));
  });
  return h("ol", { class: "steps" }, items);
}
