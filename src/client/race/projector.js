// The host's screen, which the whole class sees. It never shows a real name.

import { get, patch, postOnce } from "../api.js";
import { BASE } from "../common/connection.js";
import { confirm } from "../common/dialogs.js";
import { announce, button, card, cards, fill, h, link, row, show } from "../common/dom.js";
import { lifetime } from "../common/lifetime.js";
import { t, tParts } from "../common/text.js";
import { maths } from "../player/steps.js";
import { confetti, podium } from "./finish.js";
import { fitToScreen, shrinkIfOutgrown } from "./fit.js";
import { Follower } from "./follow.js";
import { badge, clock, progressMeter, teamMeter, track } from "./gauges.js";
import { answerLine, answersCard, foldedReview } from "./review.js";
import { changeSettings, manageRacers } from "./settings.js";
import { walkthrough } from "./walkthrough.js";

/** How many of the hardest questions to go over at the end. */
const SECOND_LOOKS = 3;

/** Each racer pops up as they join. @returns {import("./gauges.js").Gauge} */
function arrivals() {
  const [count, list] = [h("h2", { role: "status" }), h("ul", { class: "arrivals" })];
  /** @type {Map<string, HTMLElement>} */
  const shown = new Map();
  return {
    element: h("section", { class: "stack" }, count, list),
    update({ racers, standings }) {
      fill(count, [racers > 0 ? t("race_racer_count", { count: racers }) : t("race_nobody_yet")]);
      for (const [id, item] of shown) item.hidden = !standings.some(({ racer_id }) => racer_id === id);
      for (const racer of standings.filter(({ racer_id }) => !shown.has(racer_id)))
        shown.set(racer.racer_id, list.appendChild(h("li", { class: "racer" }, badge(racer), racer.nickname)));
    },
  };
}

/** @param {Api["Race"]} race */
function invitation({ code, locked }) {
  const address = h("code", {}, new URL("play", BASE).href.replace(/^https?:\/\//, ""));
  return h(
    "section",
    { class: "race-invitation" },
    h("p", {}, locked ? t("race_is_locked") : tParts("race_how_to_join", { address })),
    !locked && h("code", { class: "race-code" }, code),
  );
}

/** @param {string} path the race's */
async function secondLook(path) {
  /** @type {Api["RaceResults"]} */
  const { questions } = await get(`${path}/results`);
  const wrong = (/** @type {Api["RaceReview"]} */ { mistakes, other_wrong }) =>
    mistakes.reduce((sum, { count }) => sum + count, other_wrong);
  const hardest = questions.filter(wrong).sort((a, b) => wrong(b) - wrong(a));
  const reviews = hardest.slice(0, SECOND_LOOKS).map((review, at) => foldedReview(review, at === 0));
  return reviews.length > 0 && card(t("report_missed_heading"), reviews);
}

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

class Projector {
  #gauges = {
    clock: clock(),
    team: teamMeter(),
    progress: progressMeter(),
    track: track(),
    arrivals: arrivals(),
    working: walkthrough(),
  };
  /** What the screen was last drawn for. Everything else that changes is a gauge. */
  #stage = "";

  /** @param {Api["Race"]} race */
  constructor(race) {
    this.follower = new Follower(race, (latest) => this.#update(latest));
    addEventListener("resize", fitToScreen, { signal: lifetime() });
  }

  /** @param {Api["Race"]} race */
  async #update(race) {
    for (const gauge of Object.values(this.#gauges)) gauge.update(race);
    const { status, paused, locked, title, question_number, review } = race;
    const isOver = status === "finished";
    const stage = JSON.stringify([status, paused, locked, title, question_number, review, isOver && race.last_event]);
    if (stage === this.#stage) return shrinkIfOutgrown();
    const content = isOver ? await this.#ending(race) : this.#content(race);
    this.#stage = stage;
    show(title, h("div", { class: `projector ${status}` }, content, !isOver && this.#controls(race)));
    fitToScreen();
    if (race.question) announce(race.question.prompt);
  }

  /** @param {Api["Race"]} race */
  #content(race) {
    const { clock, team, progress, track, arrivals, working } = this.#gauges;
    const { status, paused, question, review, question_number: number, length } = race;
    if (status === "lobby") return [invitation(race), arrivals.element];
    const where = h("b", {}, number ? t("race_question_number", { number, length }) : t("race_go"));
    const code = !race.locked && h("span", {}, tParts("race_late_code", { code: h("code", {}, race.code) }));
    const bar = h("div", { class: "spread race-bar" }, where, code, clock.element);
    const style = question?.expression ? "prompt" : "prompt worded";
    if (review)
      return [bar, answerLine(review), cards(answersCard(review), working.element), team.element, track.element];
    if (paused) return [bar, h("p", { class: "card centred prompt" }, t("race_paused"))];
    if (question)
      return [
        bar,
        h("div", { class: "card centred" }, h("p", { class: style }, maths(question.prompt))),
        progress.element,
      ];
    return [bar, team.element, track.element, progress.element];
  }

  /** @param {Api["Race"]} race */
  async #ending(race) {
    return [
      confetti(),
      h("h2", { class: "race-over" }, t("race_over")),
      this.#gauges.team.element,
      podium(race),
      row(link(t("race_see_results"), `race-results/${race.id}`, "primary"), link(t("race_back"), "races")),
      await secondLook(this.follower.path),
    ];
  }

  /** The button that moves the race on keeps one id, and so keeps the focus. @param {Api["Race"]} race */
  #controls({ status, paused, locked, pace, question_number, length }) {
    const { follower } = this;
    /** @param {string} command @param {object} [body] */
    const send = async (command, body) => follower.take(await postOnce(`${follower.path}/${command}`, body));
    /** @param {string} label @param {() => unknown} work */
    const main = (label, work) => button(label, work, { class: "primary", id: "race-on" });
    const finish = async () => {
      const { racers, racers_done } = follower.race;
      const isNatural = pace === "own" && racers_done === racers;
      if (isNatural || (await confirm(t("race_finish_title"), t("race_finish_text"), t("race_finish"))))
        await send("finish");
    };
    const lock = async () => follower.take(await patch(follower.path, { locked: !locked }));
    const nextLabel = question_number === length ? t("race_last_step") : t("race_next");
    return h(
      "div",
      { class: "row race-controls" },
      status === "lobby" && main(t("race_start"), () => send("start")),
      status === "running" && pace === "host" && main(t("race_close"), () => send("close", { question_number })),
      status === "reviewing" && main(nextLabel, () => send("next", { question_number })),
      status !== "lobby" && [
        button(paused ? t("race_resume") : t("race_pause"), () => send(paused ? "resume" : "pause"), { id: "pause" }),
        button(t("race_finish"), finish, { id: "finish" }),
      ],
      button(locked ? t("race_unlock") : t("race_lock"), lock, { id: "lock" }),
      button(t("race_racers"), () => manageRacers(follower), { id: "racers" }),
      button(t("tab_settings"), () => changeSettings(follower), { id: "settings" }),
      document.fullscreenEnabled && button(t("race_full_screen"), toggleFullScreen, { id: "full-screen" }),
      link(t("race_leave"), "races"),
    );
  }
}

/** @param {string} id */
export async function projectorPage(id) {
  /** @type {Api["Race"]} */
  const race = await get(`v1/races/${id}`);
  // Only a host is told who was removed.
  if (!race.removed) return location.replace(`#/race/${id}`);
  await new Projector(race).follower.start();
}
