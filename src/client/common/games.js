// What players and teachers both need to start or set a game.

import { Problem } from "../api.js";
import { choice, field, h, row, stack } from "./dom.js";
import { t } from "./text.js";

/** The games that this client can draw, each with the sign on its tile. @type {Record<string, string>} */
export const SIGNS = {
  quiz: "A B",
  drill: "7×8",
  practice: "½",
  puzzle: "5×5",
  battle: "d20",
  worksheet: "1) 2)",
  tables_check: "12×12",
};

/** A server may have more games, which lists leave out. @param {{game: string}} item */
export const isKnown = ({ game }) => Object.hasOwn(SIGNS, game);

/** A link from an LMS or a bookmark can lead to any game. @param {{game: string}} item */
export function requireKnown(item) {
  if (!isKnown(item)) throw new Problem({ code: "unknown_game" });
}

/** @param {Api["Game"]} game */
export const rules = (game) =>
  h(
    "ul",
    {},
    game.rules.map((rule) => h("li", {}, rule)),
  );

const TABLE = "table:";
const TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** @param {Api["Skill"][]} skills @param {string[]} chosen */
function skillChoice(skills, chosen) {
  const picker = choice(t("game_skill"), "skills", [["", t("game_any_skill")]]);
  const option = (/** @type {string[]} */ ids, /** @type {string} */ label) =>
    h("option", { value: ids.join(), selected: ids.join() === chosen.join() }, label);
  const namesOf = (/** @type {string[]} */ ids) =>
    skills.flatMap(({ skill, name }) => (ids.includes(skill) ? name : [])).join(", ");
  // Only the API can choose any other several, and a form must not lose them.
  const several = new Set(["times_tables,division_facts", chosen.join()].filter((ids) => ids.includes(",")));
  picker.querySelector("select")?.append(
    ...[...several].map((ids) => option(ids.split(","), namesOf(ids.split(",")))),
    ...byStrand(skills).map(([label, members]) =>
      h(
        "optgroup",
        { label },
        members.map(({ skill, name, year }) => option([skill], t("game_skill_option", { name, year }))),
      ),
    ),
  );
  return picker;
}

/** @template {{strand_name: string}} S @param {S[]} skills @returns {[string, S[]][]} */
export const byStrand = (skills) =>
  [...new Set(skills.map((skill) => skill.strand_name))].map((name) => [
    name,
    skills.filter((skill) => skill.strand_name === name),
  ]);

/** @param {Api["Skill"][]} all @param {Api["AssignmentOptions"]} chosen @param {string} [anyDifficulty] */
const practiceChoices = (all, { skills = [], tables = [], difficulty, year }, anyDifficulty) =>
  stack(
    skillChoice(all, skills),
    h(
      "fieldset",
      {},
      h("legend", {}, t("game_tables")),
      row(TABLES.map((n) => field(String(n), TABLE + n, { type: "checkbox", checked: tables.includes(n) }))),
    ),
    choice(
      t("game_difficulty"),
      "difficulty",
      [
        ["", anyDifficulty ?? t("game_difficulty_name", { difficulty: "" })],
        ...["easy", "medium", "hard"].map((difficulty) => [difficulty, t("game_difficulty_name", { difficulty })]),
      ],
      difficulty,
    ),
    year && h("input", { type: "hidden", name: "year", value: year }),
  );

/** The choices that a game offers, for a player or for a teacher who sets it. @param {Api["Game"]} game @param {Api["Skill"][]} skills @param {Api["AssignmentOptions"]} [chosen] @param {string} [anyDifficulty] what to call practice at no fixed difficulty, where it can't follow the player */
export function gameChoices({ game, levels }, skills, chosen = {}, anyDifficulty = undefined) {
  const options = levels.map((level) => [level.id, level.name]);
  if (game === "drill") {
    const numbered = options.map(([id, name]) => [id, t("game_level_option", { level: id, name })]);
    return choice(t("game_level"), "level", numbered, String(chosen.level));
  }
  if (game === "puzzle") return choice(t("game_difficulty"), "difficulty", options, chosen.difficulty ?? "medium");
  if (game === "tables_check")
    return field(t("game_next_button"), "next_button", { type: "checkbox", checked: chosen.next_button });
  return game === "practice" && practiceChoices(skills, chosen, anyDifficulty);
}

/** @param {Api["GameLevel"][]} levels @param {string[]} ids */
export const levelNames = (levels, ids) =>
  levels
    .filter(({ id }) => ids.includes(id))
    .map(({ name }) => name)
    .join(", ");

const asText = (/** @type {string} */ text) => text;

/** How each field of a form becomes an option. @type {Record<string, (typed: string) => unknown>} */
const READERS = {
  name: asText,
  initials: asText,
  difficulty: asText,
  text: asText,
  set_id: asText,
  age: Number,
  level: Number,
  length: Number,
  year: Number,
  time_limit_seconds: Number,
  add_base_attack: Boolean,
  next_button: Boolean,
  skills: (typed) => typed.split(","),
};

/** @param {string} name a field's */
export const isOption = (name) => Object.hasOwn(READERS, name) || name.startsWith(TABLE);

/** Turns a form's text into a game's options. @param {Record<string, string>} values */
export function gameOptions(values) {
  const filled = Object.keys(READERS).filter((name) => values[name]);
  const tables = TABLES.filter((n) => values[TABLE + n]);
  return {
    ...Object.fromEntries(filled.map((name) => [name, READERS[name](values[name])])),
    ...(tables.length > 0 && { tables }),
  };
}
