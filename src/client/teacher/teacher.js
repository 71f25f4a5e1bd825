// A teacher's classes, assignments and results.

import { all, get, post, user } from "../api.js";
import {
  button,
  card,
  choice,
  download,
  field,
  fill,
  form,
  go,
  h,
  link,
  row,
  show,
  table,
  when,
} from "../common/dom.js";
import { factGrids } from "../common/facts.js";
import { gameOptions, isKnown, levelChoice } from "../common/games.js";
import { t } from "../common/text.js";
import { pupils } from "./roster.js";

export async function classes() {
  /** @type {Api["Class"][]} */
  const list = await all("v1/classes");
  const make = form(
    async (body) => go(`class/${(await post("v1/classes", body)).id}`),
    t("classes_submit"),
    field(t("classes_name"), "name"),
  );
  show(
    t("classes_title"),
    h(
      "div",
      { class: "cards" },
      card(
        t("classes_heading"),
        table(
          t("classes_title"),
          [t("classes_class"), t("classes_code")],
          list.map((item) => [link(item.name, `class/${item.id}`), item.class_code]),
        ),
      ),
      user()?.kind !== "lms" && card(t("classes_new_heading"), make),
    ),
  );
}

/** @param {Api["Class"]} group */
async function assignments({ id }) {
  /** @type {[Api["Game"][], Api["Assignment"][]]} */
  const [games, list] = await Promise.all([all("v1/games"), all(`v1/classes/${id}/assignments`)]);
  const [picker, levels] = [
    choice(
      t("assignments_game"),
      "game",
      games.filter((game) => isKnown(game) && game.game !== "battle").map((game) => [game.game, game.title]),
    ),
    h("div"),
  ];
  picker.addEventListener("change", () =>
    fill(levels, games.filter((game) => game.game === picker.querySelector("select")?.value).map(levelChoice)),
  );
  /** @param {Record<string, string>} values */
  const set = async ({ game, title, due, tries, grading, ...options }) => {
    const due_at = due ? new Date(due).toISOString() : undefined;
    await post(`v1/classes/${id}/assignments`, {
      game,
      title,
      due_at,
      grading,
      max_attempts: +tries,
      options: gameOptions(options),
    });
    go(`class/${id}/assignments`);
  };
  return h(
    "div",
    { class: "cards" },
    card(
      t("assignments_new_heading"),
      form(
        set,
        t("assignments_submit"),
        field(t("assignments_title"), "title"),
        picker,
        levels,
        field(t("assignments_due_optional"), "due", { type: "datetime-local", required: false }),
        field(t("assignments_tries"), "tries", { type: "number", min: 1, max: 100, value: 1 }),
        choice(t("assignments_grading"), "grading", [
          ["best", t("assignments_grading_best")],
          ["first", t("assignments_grading_first")],
          ["latest", t("assignments_grading_latest")],
        ]),
      ),
    ),
    card(
      t("assignments_heading"),
      table(
        t("assignments_heading"),
        [t("assignments_title"), t("assignments_game"), t("assignments_due")],
        list.map((item) => [item.title, t("game_name", { game: item.game }), when(item.due_at) ?? "–"]),
      ),
    ),
  );
}

/** @param {Api["Class"]} group */
async function results({ id }) {
  const path = `v1/classes/${id}`;
  /** @type {[Api["Gradebook"], Api["ClassFacts"], Api["ClassMistake"][], Api["StuckPupil"][], Api["GradeDelivery"][]]} */
  const [book, { facts }, mistakes, stuck, deliveries] = await Promise.all([
    get(`${path}/gradebook`),
    get(`${path}/facts`),
    all(`${path}/mistakes`),
    all(`${path}/stuck-pupils`),
    all(`${path}/grade-deliveries`),
  ]);
  const grade = (/** @type {Api["Grade"]} */ { grade, open_session_id }) => {
    if (grade === undefined) return "–";
    return open_session_id ? t("gradebook_playing", { grade: Math.round(grade) }) : Math.round(grade);
  };
  const unsent = deliveries.filter((delivery) => delivery.status !== "sent");
  const resend = () => post(`${path}/grade-deliveries/resend`).then(() => go(`class/${id}/results`));
  return [
    card(
      t("gradebook_heading"),
      table(
        t("gradebook_heading"),
        [t("results_pupil"), ...book.assignments.map((item) => item.title)],
        book.pupils.map((pupil) => [pupil.name, ...pupil.grades.map(grade)]),
      ),
      row(download(t("gradebook_download"), `${path}/gradebook?format=csv`, t("gradebook_file"))),
    ),
    unsent.length > 0 &&
      card(
        t("unsent_heading"),
        table(
          t("unsent_table"),
          [t("results_pupil"), t("unsent_assignment"), t("unsent_status"), t("unsent_reason")],
          unsent.map((item) => [item.name, item.title, t("unsent_status_name", { status: item.status }), item.reason]),
        ),
        row(button(t("unsent_resend"), resend)),
      ),
    h(
      "div",
      { class: "cards" },
      card(
        t("stuck_heading"),
        table(
          t("stuck_heading"),
          [t("results_pupil"), t("stuck_skill"), t("stuck_lately")],
          stuck.map((item) => [
            item.name,
            item.skill_name,
            t("count_of_total", { count: item.recent_correct, total: item.recent_tries }),
          ]),
        ),
      ),
      card(
        t("mistakes_heading"),
        table(
          t("mistakes_table"),
          [t("mistakes_mistake"), t("mistakes_times"), t("mistakes_example")],
          mistakes
            .slice(0, 5)
            .map(({ code, count, examples: [example] }) => [
              t("mistakes_name", { code }),
              count,
              example && t("mistakes_example_text", { expression: example.expression, answer: example.answer }),
            ]),
        ),
      ),
    ),
    factGrids(facts),
  ];
}

/** @type {Record<string, {label: string, draw: (group: Api["Class"]) => Promise<import("../common/dom.js").Child>}>} */
const TABS = {
  pupils: { label: t("tab_pupils"), draw: pupils },
  assignments: { label: t("tab_assignments"), draw: assignments },
  results: { label: t("tab_results"), draw: results },
};

/** @param {string} id */
export async function classPage(id, tab = "pupils") {
  /** @type {Api["Class"]} */
  const group = await get(`v1/classes/${id}`);
  const tabs = Object.entries(TABS).map(([name, { label }]) =>
    h("a", { class: "button", href: `#/class/${id}/${name}`, "aria-current": name === tab && "page" }, label),
  );
  show(group.name, row(tabs), await TABS[tab].draw(group));
}
