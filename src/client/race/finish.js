// The end of a race.

import { h } from "../common/dom.js";
import { t } from "../common/text.js";
import { badge, leaders } from "./gauges.js";

export const confetti = () =>
  h(
    "div",
    { class: "confetti", "aria-hidden": "true" },
    Array.from({ length: 70 }, () =>
      h("span", { style: `--hue: ${Math.random() * 360}; --x: ${Math.random()}; --wait: ${Math.random() * 2.5}s` }),
    ),
  );

/** Equals share a place. It has room for five, and says how many more are level with them. @param {Api["Race"]} race */
export function podium(race) {
  const winners = leaders(race).filter(({ place }) => place <= 3);
  const step = (/** @type {Api["RaceStanding"]} */ racer) =>
    h(
      "li",
      { class: `place-${racer.place}` },
      badge(racer),
      h("b", {}, racer.nickname),
      h("span", {}, t("race_right_count", { count: racer.correct })),
      h("span", { class: "block" }, racer.place),
    );
  const unseen = race.standings
    .filter(({ place }) => place === winners.at(-1)?.place)
    .filter((one) => !winners.includes(one));
  return (
    winners.length > 0 && [
      h("ol", { class: "podium", "aria-label": t("race_winners") }, winners.map(step)),
      unseen.length > 0 && h("p", { class: "lead centred" }, t("race_more_level", { count: unseen.length })),
    ]
  );
}
