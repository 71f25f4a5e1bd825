// Draws dice, with a key to what happened to them.

import { h } from "../common/dom.js";
import { t } from "../common/text.js";

/** @param {number} face @param {string} [style] */
export const die = (face, style = "") => h("span", { class: `die ${style}` }, face);

/** Each mark that the API writes after a value in a roll's `text`. @returns {[string, string, (die: Api["Die"]) => boolean][]} */
const allMarks = () => [
  ["r", t("roller_mark_rerolled"), ({ rerolled }) => rerolled.length > 0],
  ["!", t("roller_mark_exploded"), ({ exploded }) => exploded],
  ["→", t("roller_mark_changed"), ({ faces, value }) => faces.length > 1 || faces[0] !== value],
  ["d", t("roller_mark_dropped"), ({ kept }) => !kept],
  ["*", t("roller_mark_success"), ({ successes }) => successes === 1],
  ["f", t("roller_mark_failure"), ({ successes }) => successes === -1],
];

/** The dice, the roll on one line, and the meaning of each mark in that line. @param {Api["DiceRoll"]} roll */
export function rolledDice({ pools, groups, text }) {
  const dice = pools.flatMap((pool) => pool.dice);
  const dropsTotal = groups.some(({ totals }) => totals.some(({ kept }) => !kept));
  const used = allMarks().filter(([mark, , applies]) => dice.some(applies) || (mark === "d" && dropsTotal));
  return [
    h(
      "div",
      { class: "scroll", tabindex: 0 },
      h(
        "p",
        { class: "dice", "aria-hidden": "true" },
        dice.map(({ value, kept }) => [die(value, kept ? "" : "dropped"), " "]),
      ),
      h("p", {}, h("code", {}, text)),
    ),
    used.map(([mark, meaning]) => h("small", {}, h("code", {}, mark), " ", meaning)),
  ];
}
