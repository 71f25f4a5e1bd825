// The odds of a roll, as figures, a chart and a table.

import { card, facts, h, note, percent, table } from "../common/dom.js";
import { t } from "../common/text.js";

const MOST_BARS = 60;
const MOST_TICKS = 7;
/** A total that is this many times rarer than the likeliest would have no bar to see. */
const TOO_RARE = 1000;

/** @typedef {{low: number, high: number, chance: number}} Bar */

/** @param {number} a @param {number} b @returns {number} */
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

/** The least of 1, 2, 5, 10, 20… times a power of ten that is at least `size`. @param {number} size */
function roundUp(size) {
  const unit = 10 ** Math.floor(Math.log10(size));
  return unit * ([1, 2, 5].find((times) => unit * times >= size) ?? 10);
}

/** Bars of one width, with none missing, so that the axis is even. @param {Api["Chance"][]} outcomes @returns {Bar[]} */
function barsOf(outcomes) {
  const first = outcomes[0].value;
  const stride = outcomes.reduce((all, { value }) => gcd(all, value - first), 0) || 1;
  const span = outcomes[outcomes.length - 1].value - first + stride;
  const width = stride * Math.ceil(span / stride / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(span / width) }, (_, at) => {
    const low = first + at * width;
    return { low, high: Math.min(low + width, first + span) - stride, chance: 0 };
  });
  for (const { value, probability } of outcomes) bars[Math.floor((value - first) / width)].chance += probability;
  return bars;
}

/** @param {Bar[]} bars @param {number} total */
function chart(bars, total) {
  const tallest = Math.max(...bars.map((bar) => bar.chance));
  const step = roundUp(tallest / 4);
  const lines = Math.ceil(tallest / step - 1e-9);
  const digits = Math.max(0, -Math.floor(Math.log10(step * 100) + 1e-9));
  const labelled = roundUp(Math.max(1, bars.length / (String(bars.at(-1)?.high).length > 3 ? 3 : MOST_TICKS)));
  const scale = Array.from({ length: lines + 1 }, (_, at) => h("span", {}, percent((lines - at) * step, digits)));
  /** @param {Bar} bar @param {number} at */
  const column = ({ low, high, chance }, at) =>
    h(
      "span",
      { class: low <= total && total <= high && "rolled", style: `height: ${(100 * chance) / (lines * step)}%` },
      at % labelled === 0 && h("span", { class: "tick-label" }, low),
    );
  return h(
    "div",
    { class: "chart", role: "img", "aria-label": t("odds_chart"), style: `--lines: ${lines}` },
    h("div", { class: "scale" }, scale),
    h("div", { class: "bars" }, bars.map(column)),
  );
}

/** The API's chances are rounded, so only its bounds say what is certain or impossible. @param {number} share @param {boolean} isCertain */
const chance = (share, isCertain) => percent(isCertain ? 1 : Math.min(Math.max(share, 1e-9), 1 - 1e-9), 2);

/** @param {Api["Odds"]} odds @param {number} total */
export function oddsCard({ outcomes, mean, min, max }, total) {
  const tallest = Math.max(...outcomes.map((outcome) => outcome.probability));
  const isSeen = outcomes.map(({ probability, value }) => probability > tallest / TOO_RARE || value === total);
  const shown = outcomes.slice(isSeen.indexOf(true), isSeen.lastIndexOf(true) + 1);
  const bars = barsOf(shown);
  const atLeast = outcomes.find((outcome) => outcome.value >= total)?.at_least ?? 0;
  const rows = bars
    .filter((bar) => bar.chance > 0)
    .map(({ low, high, chance: share }) => [
      high > low ? t("odds_range", { low, high }) : low,
      chance(share, min === max),
    ]);
  return card(
    t("odds_heading"),
    facts(
      [t("odds_average"), Number(mean.toFixed(2))],
      [t("odds_lowest"), min],
      [t("odds_highest"), max ?? t("odds_no_limit")],
      [t("odds_at_least", { total }), chance(atLeast, total <= min)],
    ),
    chart(bars, total),
    note([h("span", { class: "key" }, "▼"), " ", t("odds_key")]),
    bars[0].high > bars[0].low && note(t("odds_grouped", { low: bars[0].low, high: bars[0].high })),
    shown.length < outcomes.length && note(t("odds_rare_left_out")),
    h(
      "details",
      {},
      h("summary", {}, t("odds_show_table")),
      table(t("odds_table"), [t("odds_total"), t("odds_chance")], rows),
    ),
  );
}
