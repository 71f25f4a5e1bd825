// The free roller.

import { Problem, post, postOnce } from "../api.js";
import { announce, button, card, cards, field, fill, form, h, show } from "../common/dom.js";
import { t } from "../common/text.js";
import { rolledDice } from "./dice.js";
import { oddsCard } from "./odds.js";

const allExamples = () => [
  ["2d6+3", t("roller_help_sum")],
  ["4d6kh3", t("roller_help_keep")],
  ["2d20kl1", t("roller_help_lowest")],
  ["4d6dl1", t("roller_help_drop")],
  ["3d6!", t("roller_help_explode")],
  ["2d6r1", t("roller_help_reroll")],
  ["5d10>7", t("roller_help_count")],
  ["{d8, 2d4}kh1", t("roller_help_group")],
  ["d%", t("roller_help_percent")],
  ["4dF", t("roller_help_fudge")],
];

export function roller() {
  const result = h("div", { class: "stack roll" });
  const odds = h("div", { class: "stack", hidden: true });
  const box = field(t("roller_notation"), "notation", { value: "2d6", autocapitalize: "none", spellcheck: "false" });

  /** @param {Record<string, string>} body */
  async function throwDice(body) {
    /** @type {Api["DiceRoll"]} */
    const roll = await postOnce("v1/rolls", body).catch((error) => {
      // The last roll would look like this one's result.
      fill(result, [h("p", {}, t("roller_try"))]);
      odds.hidden = true;
      throw error;
    });
    announce(t("roller_announcement", { total: roll.total }));
    fill(result, [h("p", { class: "prompt" }, t("roller_result", { total: roll.total })), ...rolledDice(roll)]);
    const found = await post("v1/odds", body).catch((error) => {
      fill(odds, [card(t("odds_heading"), h("p", {}, t("odds_too_hard")))]);
      // Some dice can be rolled although their odds are too much work.
      odds.hidden = !(error instanceof Problem && error.body.code === "too_complex");
      if (odds.hidden) throw error;
    });
    if (found) fill(odds, [oddsCard(found, roll.total)]).hidden = false;
  }

  const dice = form(throwDice, t("roller_submit"), box);
  /** @param {string} notation */
  const tryOut = (notation) => {
    dice.notation.value = notation;
    dice.requestSubmit();
    dice.scrollIntoView({ block: "nearest" });
  };
  const example = (/** @type {string[]} */ [notation, meaning]) =>
    h(
      "li",
      {},
      button(notation, () => tryOut(notation)),
      meaning,
    );
  show(
    t("roller_title"),
    cards(card(t("roller_heading"), dice, result), odds),
    card(t("roller_help"), h("ul", { class: "examples" }, allExamples().map(example))),
  );
}
