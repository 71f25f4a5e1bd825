// The tables check. The page is drawn once, so that a tablet's keyboard stays up between questions.

import { get } from "../api.js";
import { announce, attempt, button, fill, h, redraw, row, show } from "../common/dom.js";
import { every } from "../common/lifetime.js";
import { t } from "../common/text.js";
import { closedNotice } from "./closed.js";
import { feedback } from "./feedback.js";
import { quitButton } from "./game.js";

const SLOW_MILLIS = 1000;

/** @param {import("./game.js").Game<Api["TablesCheckSession"]>} game */
export async function tablesCheck(game) {
  const place = h("p", { class: "lead" });
  const prompt = h("p", { class: "prompt", id: "prompt" });
  const clock = h("progress", { max: 6000, value: 0, "aria-hidden": "true" });
  const input = h("input", {
    autofocus: true,
    inputmode: "numeric",
    autocomplete: "off",
    "aria-describedby": "prompt",
  });
  const between = row();
  /** When the question on show runs out, by this page's clock. @type {number | undefined} */
  let endsAt;

  /** @param {Api["TablesCheckCurrentQuestion"] | Api["TablesCheckQuestion"]} question */
  function ask({ number, practice, prompt: text, time_left_ms }) {
    place.textContent = practice
      ? t("check_practice", { number })
      : t("check_place", { number, total: game.session.length });
    prompt.textContent = text;
    fill(between, []);
    input.value = "";
    input.focus();
    announce(text);
    endsAt = performance.now() + time_left_ms;
  }

  /** @param {Api["AnswerResult"]} [last] */
  async function carryOn(last) {
    const { status, question, next_button } = game.session;
    if (status !== "active") return redraw();
    if (question) return ask(question);
    const isStarting = game.session.practice_left === 0 && game.session.questions_completed === 0;
    prompt.textContent = isStarting ? t("check_starting") : t("check_get_ready");
    input.value = "";
    clock.value = 0;
    const next = button(t("typed_next"), () => game.act("next").then(() => carryOn()), { class: "primary" });
    fill(between, [last?.practice && feedback(last), next_button && next]);
    if (next_button) return next.focus();
    // The server replies when the gap is over.
    ask(await get(`${game.path}/question`));
  }

  async function send() {
    const ending = endsAt;
    if (ending === undefined) return;
    endsAt = undefined;
    const slow = setTimeout(() => fill(between, [h("p", { class: "feedback" }, t("check_sending"))]), SLOW_MILLIS);
    const sent = game.act("answers", { answer: input.value }).finally(() => {
      clearTimeout(slow);
      fill(between, []);
    });
    const result = await sent.catch((error) => {
      endsAt = ending > performance.now() ? ending : undefined;
      if (!endsAt) fill(between, [button(t("game_carry_on"), () => game.reload().then(() => carryOn()))]);
      throw error;
    });
    await carryOn(result);
  }

  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (input.value.trim()) attempt(send, input);
  };
  show(
    t("game_name", { game: "tables_check" }),
    closedNotice(game.session),
    h(
      "section",
      { class: "card centred" },
      place,
      prompt,
      h(
        "form",
        { onsubmit: submit },
        h("label", {}, h("span", {}, t("typed_answer")), input),
        clock,
        h("button", { class: "primary" }, t("check_enter")),
      ),
      between,
    ),
    row(quitButton(game)),
  );
  every(50, () => {
    if (endsAt === undefined) return;
    clock.value = Math.max(0, endsAt - performance.now());
    if (clock.value === 0) attempt(send, input);
  });
  await carryOn();
}
