// A teacher's classes, assignments and results.

import { all, get, post, user } from "../api.js";
import {
  button,
  capital,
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
import { gameOptions, levelChoice } from "../common/games.js";
import { pupils } from "./roster.js";

export async function classes() {
  /** @type {Api["Class"][]} */
  const list = await all("v1/classes");
  const make = form(
    async (body) => go(`class/${(await post("v1/classes", body)).id}`),
    "Make the class",
    field("Class name", "name"),
  );
  show(
    "Classes",
    h(
      "div",
      { class: "cards" },
      card(
        "Your classes",
        table(
          "Classes",
          ["Class", "Class code"],
          list.map((item) => [link(item.name, `class/${item.id}`), item.class_code]),
        ),
      ),
      user()?.kind !== "lms" && card("A new class", make),
    ),
  );
}

/** @param {Api["Class"]} group */
async function assignments({ id }) {
  /** @type {[Api["Game"][], Api["Assignment"][]]} */
  const [games, list] = await Promise.all([all("v1/games"), all(`v1/classes/${id}/assignments`)]);
  const [picker, levels] = [
    choice(
      "Game",
      "game",
      games.filter((game) => game.game !== "battle").map((game) => [game.game, game.title]),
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
      "Set an assignment",
      form(
        set,
        "Set it",
        field("Title", "title"),
        picker,
        levels,
        field("Due (optional)", "due", { type: "datetime-local", required: false }),
        field("Tries allowed", "tries", { type: "number", min: 1, max: 100, value: 1 }),
        choice(
          "Which try counts",
          "grading",
          ["best", "first", "latest"].map((rule) => [rule, capital(rule)]),
        ),
      ),
    ),
    card(
      "Assignments",
      table(
        "Assignments",
        ["Title", "Game", "Due"],
        list.map((item) => [item.title, capital(item.game), when(item.due_at) ?? "–"]),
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
  const grade = (/** @type {Api["Grade"]} */ { grade, open_session_id }) =>
    grade === undefined ? "–" : `${Math.round(grade)}${open_session_id ? " (playing)" : ""}`;
  const unsent = deliveries.filter((delivery) => delivery.status !== "sent");
  const resend = () => post(`${path}/grade-deliveries/resend`).then(() => go(`class/${id}/results`));
  return [
    card(
      "Gradebook",
      table(
        "Gradebook",
        ["Pupil", ...book.assignments.map((item) => item.title)],
        book.pupils.map((pupil) => [pupil.name, ...pupil.grades.map(grade)]),
      ),
      row(download("Download for Excel", `${path}/gradebook?format=csv`, "gradebook.csv")),
    ),
    unsent.length > 0 &&
      card(
        "Grades that the LMS doesn't have yet",
        table(
          "Grades to send",
          ["Pupil", "Assignment", "Status", "Why"],
          unsent.map((item) => [item.name, item.title, capital(item.status), item.reason]),
        ),
        row(button("Send again", resend)),
      ),
    h(
      "div",
      { class: "cards" },
      card(
        "Who needs help",
        table(
          "Who needs help",
          ["Pupil", "Skill", "Lately"],
          stuck.map((item) => [item.name, item.skill_name, `${item.recent_correct} of ${item.recent_tries}`]),
        ),
      ),
      card(
        "Commonest mistakes",
        table(
          "Mistakes",
          ["Mistake", "Times", "Example"],
          mistakes
            .slice(0, 5)
            .map(({ code, count, examples: [example] }) => [
              capital(code),
              count,
              example && `${example.expression} given as ${example.answer}`,
            ]),
        ),
      ),
    ),
    factGrids(facts),
  ];
}

/** @type {Record<string, (group: Api["Class"]) => Promise<import("../common/dom.js").Child>>} */
const TABS = { pupils, assignments, results };

/** @param {string} id */
export async function classPage(id, tab = "pupils") {
  /** @type {Api["Class"]} */
  const group = await get(`v1/classes/${id}`);
  const tabs = Object.keys(TABS).map((name) =>
    h("a", { class: "button", href: `#/class/${id}/${name}`, "aria-current": name === tab && "page" }, capital(name)),
  );
  show(group.name, row(tabs), await TABS[tab](group));
}
