// The parts of a race's screens that move. Each is made once, and then told of every change.

import { fill, h, minutes } from "../common/dom.js";
import { every } from "../common/lifetime.js";
import { t } from "../common/text.js";

/** @typedef {{element: HTMLElement, update: (race: Api["Race"]) => void}} Gauge */

const HURRY_SECONDS = 10;
const LANES = 5;

/** A racer's own colour and initials. @param {{racer_id: string, nickname: string}} racer */
export const badge = ({ racer_id, nickname }) =>
  h("span", {
    class: "badge",
    "aria-hidden": "true",
    "data-initials": nickname.match(/\p{Lu}/gu)?.join("") ?? "",
    style: `--hue: ${Number.parseInt(racer_id.slice(-4), 16) % 360}`,
  });

/** Those whom a screen may show. Nobody is put on show for having none right. @param {Api["Race"]} race */
export const leaders = ({ show_standings, standings }) =>
  show_standings ? standings.slice(0, LANES).filter(({ correct }) => correct > 0) : [];

/** The seconds that are left, counted down from now, when the server has just said. @param {Api["Race"]} race */
export function countdown({ seconds_left = 0, paused }) {
  // `performance.now()` stands still while some devices sleep.
  const heardAt = Date.now();
  return () => seconds_left - (paused ? 0 : (Date.now() - heardAt) / 1000);
}

/** @returns {Gauge} */
export function clock() {
  const element = h("span", { class: "race-clock", role: "timer" });
  let left = () => 0;
  let mayHurry = false;
  const tick = () => {
    const seconds = Math.max(0, Math.ceil(left()));
    if (element.textContent !== minutes(seconds)) element.textContent = minutes(seconds);
    element.classList.toggle("hurry", mayHurry && seconds <= HURRY_SECONDS);
  };
  every(200, tick);
  return {
    element,
    update(race) {
      const { seconds_left, paused, status } = race;
      left = countdown(race);
      mayHurry = status === "running" && !paused;
      element.hidden = seconds_left === undefined;
      element.dataset.label = status === "reviewing" ? t("race_moves_on_in") : "";
      tick();
    },
  };
}

/** A bar that fills, with its words above. @param {string} style @param {(race: Api["Race"]) => {words: string, share: number} | undefined} read @returns {Gauge} */
function meter(style, read) {
  const [label, bar] = [h("p"), h("span")];
  const element = h("div", { class: `race-meter ${style}` }, label, h("div", { "aria-hidden": "true" }, bar));
  return {
    element,
    update(race) {
      const reading = read(race);
      element.hidden = !reading;
      if (!reading) return;
      fill(label, [reading.words]);
      bar.style.width = `${100 * Math.min(1, reading.share || 0)}%`;
      element.classList.toggle("full", reading.share >= 1);
    },
  };
}

export const teamMeter = () =>
  meter("team", ({ team }) => {
    if (!team) return undefined;
    const { correct, goal } = team;
    const words = correct >= goal ? t("race_goal_reached", { correct, goal }) : t("race_goal_ahead", { correct, goal });
    return { words, share: correct / goal };
  });

/** How far the class has got with the question or, at their own pace, with the race. */
export const progressMeter = () =>
  meter("progress", ({ pace, racers, racers_done: done, answers, length }) =>
    pace === "host"
      ? { words: t("race_have_answered", { done, racers }), share: done / racers }
      : {
          words: t("race_have_finished", { done, racers, answers, most: racers * length }),
          share: answers / (racers * length),
        },
  );

/** @param {Api["RaceStanding"]} racer */
function lane(racer) {
  const [place, score] = [h("b", { class: "place" }), h("b", { class: "score" })];
  const run = h("span", { class: "run" }, badge(racer));
  const name = h("span", { class: "name" }, racer.nickname);
  return { item: h("li", {}, place, name, h("span", { class: "track" }, run), score), place, run, score };
}

/** The leaders run along a track, and swap lanes as they pass each other. @returns {Gauge} */
export function track() {
  const list = h("ol", { class: "lanes" });
  const element = h("section", { class: "card" }, h("h2", {}, t("race_leaders")), list);
  /** @type {Map<string, ReturnType<typeof lane>>} */
  const lanes = new Map();
  return {
    element,
    update(race) {
      const items = leaders(race).map((racer) => {
        const own = lanes.get(racer.racer_id) ?? lane(racer);
        lanes.set(racer.racer_id, own);
        fill(own.place, [racer.place]);
        fill(own.score, [t("race_right_count", { count: racer.correct })]);
        own.run.style.width = `${(100 * racer.correct) / race.length}%`;
        own.item.classList.toggle("own", racer.racer_id === race.you?.racer_id);
        return own.item;
      });
      element.hidden = items.length === 0;
      if (items.length === list.children.length && items.every((item, at) => item === list.children[at])) return;
      const tops = items.map((item) => (item.isConnected ? item.offsetTop : undefined));
      list.replaceChildren(...items);
      if (matchMedia("(prefers-reduced-motion)").matches) return;
      items.forEach((item, at) => {
        const rise = (tops[at] ?? item.offsetTop + item.offsetHeight) - item.offsetTop;
        item.animate({ translate: [`0 ${rise}px`, "0 0"] }, { duration: 450, easing: "ease-out" });
      });
    },
  };
}
