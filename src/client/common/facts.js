// The fact grid, of one player or of a class.

import { card, h, percent, pinned, row } from "./dom.js";
import { notation, t } from "./text.js";

const operations = () => [
  ["+", "+", t("facts_adding")],
  ["-", "−", t("facts_subtracting")],
  ["*", "×", t("facts_multiplying")],
  ["/", notation().division_sign, t("facts_dividing")],
];

const key = () =>
  h(
    "div",
    { class: "stack" },
    h("p", {}, t("facts_key")),
    row(
      [0, 0.25, 0.5, 0.75, 1].map((share) =>
        h("span", { class: "heat swatch", style: `--share: ${share}` }, percent(share)),
      ),
    ),
  );

/** A heat map for each operation. Each cell has its figure too, so colour is never the only signal. @param {Api["Fact"][]} facts */
export function factGrids(facts) {
  const grids = operations().map(([operator, sign, name]) => {
    const own = facts.filter((fact) => fact.operator === operator);
    const sorted = (/** @type {"left" | "right"} */ side) =>
      [...new Set(own.map((fact) => fact[side]))].sort((a, b) => a - b);
    /** @param {number} left @param {number} right */
    const cell = (left, right) => {
      const fact = own.find((fact) => fact.left === left && fact.right === right);
      if (!fact) return h("td");
      const title = t("facts_cell", {
        fact: `${left} ${sign} ${right}`,
        correct: fact.correct,
        tries: fact.tries,
        seconds: fact.typical_seconds,
      });
      return h("td", { class: "heat", style: `--share: ${fact.accuracy}`, title }, percent(fact.accuracy));
    };
    const rights = sorted("right");
    return (
      own.length > 0 &&
      h(
        "div",
        { class: "grid" },
        h("h3", {}, name),
        pinned(
          name,
          [sign, ...rights],
          sorted("left").map((left) => [left, ...rights.map((right) => cell(left, right))]),
        ),
      )
    );
  });
  return card(t("facts_heading"), facts.length > 0 ? [key(), grids] : h("p", {}, t("nothing_yet")));
}
