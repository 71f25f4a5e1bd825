// A racer's own screen.

import { all, get, Problem } from "../api.js";
import { announce, button, card, cards, h, homeLink, link, row, show } from "../common/dom.js";
import { inWords } from "../common/errors.js";
import { pause } from "../common/lifetime.js";
import { t } from "../common/text.js";
import { feedback, given, lastAnswer, trail } from "../player/feedback.js";
import { Game, isOvertaken } from "../player/game.js";
import { maths, steps } from "../player/steps.js";
import { questionCard } from "../player/typed.js";
import { confetti, podium } from "./finish.js";
import { Follower } from "./follow.js";
import { badge, clock, progressMeter, teamMeter, track } from "./gauges.js";
import { answerLine, workingCard } from "./review.js";

/** @typedef {Api["PracticeSession"] | Api["WorksheetSession"]} Session */
/** @typedef {NonNullable<Session["question"]>} Question */

const ASK_TO_COME_BACK_MILLIS = 3000;

/** @param {string} heading @param {import("../common/dom.js").Child[]} more */
const waiting = (heading, ...more) =>
  h("section", { class: "card centred race-wait", tabindex: -1, autofocus: true }, h("h2", {}, heading), ...more);

class RacerScreen {
  #gauges = { clock: clock(), team: teamMeter(), progress: progressMeter(), track: track() };
  /** Where the race had got to when the screen was last drawn. */
  #stage = "";
  /** @type {Api["AnswerResult"] | undefined} */
  #lastResult;
  /** It is kept through a pause. @type {{id: string, element: HTMLElement} | undefined} */
  #form;
  /** Their answer to the question that is being gone over. @type {Api["Answer"] | Api["AnswerResult"] | undefined} */
  #reviewed;
  /** Their latest answer, if the race had moved on before it came. @type {{number: number, words: string} | undefined} */
  #uncounted;
  /** How many of their answers this screen knows of, or is sending. Any more came from another device. */
  #answers = 0;

  /** @param {Api["Race"]} race @param {Api["OwnRacing"]} me @param {Session} session */
  constructor(race, me, session) {
    this.race = race;
    this.me = me;
    this.game = new Game(session);
  }

  /** @param {Api["Race"]} race */
  async update(race) {
    this.race = race;
    for (const gauge of Object.values(this.#gauges)) gauge.update(race);
    const stage = [race.status, race.paused, race.question_number].join();
    const answers = race.you?.answered ?? 0;
    if (stage === this.#stage && answers <= this.#answers) return;
    await this.game.reload();
    this.#reviewed = race.review && race.you?.done ? await this.#answerTo(race.review.number) : undefined;
    this.#stage = stage;
    this.#answers = Math.max(this.#answers, answers);
    this.#draw();
  }

  /** The page may have been reloaded since they gave it. @param {number} number @returns {Promise<Api["Answer"] | Api["AnswerResult"] | undefined>} */
  async #answerTo(number) {
    if (this.#lastResult?.number === number) return this.#lastResult;
    return (await all(`${this.game.path}/answers`)).find((answer) => answer.number === number);
  }

  /** @param {import("../common/dom.js").Child[]} parts */
  #show(parts) {
    const name = h("b", { class: "racer" }, badge(this.me), this.me.nickname);
    const bar = h("div", { class: "spread race-bar" }, name, this.#gauges.clock.element);
    const uncounted = this.#uncounted;
    // One that a pause refused can be sent again.
    const isLost = uncounted && !this.race.paused && this.game.session.question?.number !== uncounted.number;
    show(this.race.title, bar, isLost && h("p", { class: "feedback", role: "status" }, uncounted.words), ...parts);
  }

  #draw() {
    const { status, paused, pace, review } = this.race;
    const { question } = this.game.session;
    const { team, progress, track } = this.#gauges;
    const last = this.#lastResult;
    // Their last answer may have ended the race, and they should still hear why it was wrong.
    if (pace === "own" && last?.correct === false && !paused) return this.#show(this.#working(last));
    if (status === "finished") return this.#show(this.#ending());
    if (review) return this.#show(this.#verdict(review, this.#reviewed));
    if (status === "lobby") return this.#show([waiting(t("race_you_are_in"), h("p", {}, t("race_lobby_text")))]);
    if (paused) return this.#show([waiting(t("race_paused"), h("p", {}, t("race_paused_text")))]);
    if (question) return this.#show(this.#asking(question));
    // At the host's pace, nobody learns the answer while others are still working.
    const sent = last?.number === this.race.question_number && last && h("p", { class: "lead" }, given(last));
    if (pace === "host") return this.#show([waiting(t("race_answer_sent"), sent), progress.element]);
    const done = waiting(t("race_you_finished"), h("p", { class: "lead" }, this.#score()));
    this.#show([done, progress.element, team.element, track.element]);
  }

  #score = () => t("race_your_score", { correct: this.#correct(), length: this.race.length });

  /** The reply to their last answer may come before the race's news of it. */
  #correct() {
    const known = this.race.you ?? this.me;
    const isNews = this.game.session.questions_completed > known.answered && this.#lastResult?.correct;
    return known.correct + (isNews ? 1 : 0);
  }

  /** @param {Question} question @param {Record<string, string>} body */
  async #send({ id, number }, body) {
    this.#answers++;
    try {
      const result = await this.game.send("answers", { ...body, question_id: id });
      [this.#lastResult, this.#uncounted] = [result, undefined];
      announce(this.race.pace === "own" ? result.feedback : t("race_answer_sent"));
      if (this.race.review) return;
    } catch (error) {
      this.#answers--;
      if (!isOvertaken(error) && !(error instanceof Problem && error.body.code === "between_questions")) throw error;
      await this.game.reload();
      const isRepeat = await this.#answerTo(number);
      const words = isRepeat ? t("race_answered_already", { number }) : t("race_answer_was_late", { number });
      this.#uncounted = { number, words };
    }
    this.#draw();
  }

  /** @param {Question} question */
  #asking(question) {
    const { length, pace } = this.race;
    const answer = (/** @type {Record<string, string>} */ body) => this.#send(question, body);
    if (this.#form?.id !== question.id)
      this.#form = { id: question.id, element: questionCard(question, answer, t("race_send")).element };
    const isOwnPace = pace === "own";
    return [
      h("p", {}, h("b", {}, t("race_question_number", { number: question.number, length }))),
      trail(question.number, length),
      isOwnPace && this.#lastResult && lastAnswer(this.#lastResult),
      cards(this.#form.element),
      isOwnPace && [this.#gauges.team.element, this.#gauges.track.element],
    ];
  }

  /** @param {Api["AnswerResult"]} result a wrong answer */
  #working(result) {
    const goOn = () => {
      this.#lastResult = undefined;
      this.#draw();
    };
    const question = h("p", { class: "prompt" }, maths(result.prompt ?? result.expression_text ?? ""));
    return [
      waiting(t("race_not_this_time"), question, h("p", { class: "lead" }, given(result)), feedback(result)),
      row(button(t("typed_next"), goOn, { class: "primary big" })),
      result.steps && card(t("typed_solution"), steps(result.steps, true)),
    ];
  }

  /** @param {Api["RaceReview"]} review @param {Api["Answer"] | Api["AnswerResult"]} [own] */
  #verdict(review, own) {
    const headings = { true: t("race_you_got_it"), false: t("race_not_this_time"), undefined: t("race_no_answer") };
    const verdict = waiting(
      headings[`${own?.correct}`],
      answerLine(review),
      own && h("p", { class: "lead" }, given(own)),
      own?.mistake && h("p", { class: "feedback" }, maths(own.mistake.text)),
    );
    verdict.classList.toggle("right", Boolean(own?.correct));
    return [verdict, !own?.correct && workingCard(review), this.#gauges.team.element, this.#gauges.track.element];
  }

  #ending() {
    const place = this.race.you?.place;
    return [
      confetti(),
      waiting(
        t("race_over"),
        h("p", { class: "lead" }, this.#score()),
        place && h("p", { class: "lead" }, t("race_your_place", { place })),
      ),
      this.#gauges.team.element,
      podium(this.race),
      row(link(t("game_see_report"), `report/${this.me.session_id}`, "primary"), homeLink()),
    ];
  }
}

/** One who has been removed waits here, in case they are put back. @param {string} id @returns {Promise<Api["Race"]>} */
async function admittedTo(id) {
  for (let isTold = false; ; isTold = true) {
    try {
      return await get(`v1/races/${id}`);
    } catch (error) {
      if (!(error instanceof Problem && error.body.status === 403)) throw error;
      if (!isTold) show(t("race_in_history"), waiting(inWords(error), t("race_may_be_put_back")), row(homeLink()));
      await pause(ASK_TO_COME_BACK_MILLIS);
    }
  }
}

/** @param {string} id */
export async function racerPage(id) {
  const race = await admittedTo(id);
  if (!race.you) return location.replace(`#/host/${id}`);
  const screen = new RacerScreen(race, race.you, await get(`v1/sessions/${race.you.session_id}`));
  await new Follower(race, (latest) => screen.update(latest)).start();
}
