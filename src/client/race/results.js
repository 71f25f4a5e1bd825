// A race's results, for the teacher's own eyes, and the homework that follows from them.

import { all, get, postOnce } from "../api.js";
import { ask, edit } from "../common/dialogs.js";
import {
  button,
  card,
  choice,
  download,
  field,
  go,
  h,
  link,
  note,
  row,
  show,
  stack,
  table,
  textLink,
} from "../common/dom.js";
import { t } from "../common/text.js";
import { showWarnings, timeField, timeFrom } from "../teacher/setting.js";
import { foldedReview } from "./review.js";

const TICK = "question:";

/** @param {Api["RaceResults"]} results */
async function setHomework({ race, racers, questions, missed }) {
  /** @type {Api["Class"][]} */
  const classes = race.class_id ? [] : await all("v1/classes?archived=false");
  const tick = (/** @type {Api["RaceReview"]} */ { number, prompt, correct }) =>
    field(t("race_homework_question", { number, prompt, correct, racers: racers.length }), TICK + number, {
      type: "checkbox",
      checked: missed.includes(number),
    });
  const groups = classes.map(({ id, name }) => [id, name]);
  const audiences = [
    ["", t("race_homework_missers")],
    ["all", t("assignments_whole_class")],
  ];
  const fields = [
    stack(questions.map(tick)),
    race.class_id ? choice(t("assignments_for"), "who", audiences) : choice(t("classes_class"), "class_id", groups),
    timeField(t("assignments_due_optional"), "due_at"),
  ];
  const saved = await edit(t("race_homework"), t("assignments_submit"), fields, (values) =>
    postOnce(`v1/races/${race.id}/homework`, {
      questions: questions.map(({ number }) => number).filter((number) => values[TICK + number]),
      whole_class: Boolean(values.who),
      class_id: values.class_id,
      due_at: timeFrom(values.due_at),
    }),
  );
  if (!saved) return;
  await showWarnings(saved.reply);
  // Its page names those who missed something, and the projector may still be on.
  const told = h("p", {}, t("race_homework_is_set_text", { title: saved.reply.title }));
  if (await ask(t("race_homework_is_set"), told, t("race_homework_open"), t("ok"), "")) go(`work/${saved.reply.id}`);
}

/** @param {Api["RaceResults"]} results */
function racerTable({ race, racers }) {
  const headings = [t("race_racer"), t("race_place"), t("race_right"), t("race_wrong_ones"), t("race_unanswered_ones")];
  const rows = racers.map(({ pupil, nickname, place, correct, wrong, unanswered }) => [
    pupil
      ? h(
          "div",
          { class: "stack" },
          textLink(pupil.display_name, `pupil/${race.class_id}/${pupil.pupil_id}`),
          note(nickname),
        )
      : nickname,
    place,
    t("count_of_total", { count: correct, total: race.length }),
    wrong.join(", "),
    unanswered.join(", "),
  ]);
  return table(t("race_racers"), headings, rows);
}

/** @param {string} id */
export async function raceResults(id) {
  /** @type {Api["RaceResults"]} */
  const results = await get(`v1/races/${id}/results`);
  const { race, absent, questions } = results;
  const mayBeSet = race.status === "finished" && questions.length > 0;
  const names = absent.map(({ display_name }) => display_name).join(", ");
  show(
    race.title,
    row(
      mayBeSet && button(t("race_homework"), () => setHomework(results), { class: "primary" }),
      download(t("race_download"), `v1/races/${id}/results.csv`, "arithmus-race.csv"),
      link(t("race_projector"), `host/${id}`),
      link(t("race_back"), race.class_id ? `class/${race.class_id}/races` : "races"),
    ),
    // The teacher may still be at the projector.
    h(
      "details",
      { class: "card", open: !race.class_id },
      h("summary", {}, race.class_id ? t("race_show_names") : t("race_racers")),
      racerTable(results),
      names && h("p", {}, t("race_absent", { names })),
    ),
    questions.length > 0 &&
      card(
        t("race_each_question"),
        questions.map((review) => foldedReview(review)),
      ),
  );
}
