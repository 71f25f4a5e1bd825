// The free roller, with a chart of the odds.

import { post, postOnce } from "../api.js";
import { announce, card, facts, field, form, h, percent, show, table } from "../common/dom.js";
import { t } from "../common/text.js";

const MOST_BARS = 80;

/** @param {Api["Odds"]} odds @param {number} total */
function chart(odds, total) {
  const tallest = Math.max(...odds.outcomes.map((outcome) => outcome.probability));
  const likely = odds.outcomes.filter((outcome) => outcome.probability > tallest / 1000 || outcome.value === total);
  const size = Math.ceil(likely.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(likely.length / size) }, (_, at) =>
    likely.slice(at * size, (at + 1) * size),
  );
  const chances = bars.map((bar) => bar.reduce((sum, outcome) => sum + outcome.probability, 0));
  const atLeast = odds.outcomes.find((outcome) => outcome.value >= total)?.at_least ?? 0;
  return card(
    t("odds_heading"),
    facts(
      [t("odds_average"), odds.mean.toFixed(2)],
      [t("odds_lowest"), odds.min],
      [t("odds_highest"), odds.max ?? t("odds_no_limit")],
      [t("odds_at_least", { total }), percent(atLeast)],
    ),
    h(
      "div",
      { class: "chart", role: "img", "aria-label": t("odds_chart") },
      bars.map((bar, at) =>
        h("span", {
          class: bar.some((outcome) => outcome.value === total) && "rolled",
          style: `height: ${(100 * chances[at]) / Math.max(...chances)}%`,
        }),
      ),
    ),
    h("div", { class: "axis" }, h("span", {}, likely[0].value), h("span", {}, likely.at(-1)?.value)),
    h(
      "details",
      {},
      h("summary", {}, t("odds_show_table")),
      table(
        t("odds_table"),
        [t("odds_total"), t("odds_chance")],
        bars.map((bar, at) => [
          bar.length > 1 ? t("odds_range", { low: bar[0].value, high: bar[bar.length - 1].value }) : bar[0].value,
          t("percent", { number: (chances[at] * 100).toFixed(2) }),
        ]),
      ),
    ),
  );
}

/** @param {Api["DiceRoll"]} [roll] @param {Api["Odds"]} [odds] */
function draw(roll, odds) {
  /** @param {Record<string, string>} body */
  const throwDice = async (body) => {
    const rolled = await postOnce("v1/rolls", body);
    announce(t("roller_announcement", { total: rolled.total }));
    // Some dice can be rolled although their odds are too much work.
    draw(rolled, await post("v1/odds", body).catch(() => undefined));
  };
  show(
    t("roller_title"),
    h(
      "div",
      { class: "cards" },
      card(
        t("roller_heading"),
        form(
          throwDice,
          t("roller_submit"),
          field(t("roller_notation"), "notation", {
            id: "notation",
            value: roll?.notation ?? "4d6kh3",
            autocapitalize: "none",
          }),
        ),
        roll && [h("p", { class: "prompt" }, t("roller_result", { total: roll.total })), h("p", {}, roll.text)],
      ),
      roll && odds && chart(odds, roll.total),
    ),
  );
}

export const roller = () => draw();
