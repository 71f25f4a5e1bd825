// What players and teachers both need to start or set a game.

import { choice, h } from "./dom.js";

/** @param {Api["Game"]} game */
export const rules = (game) =>
  h(
    "ul",
    {},
    game.rules.map((rule) => h("li", {}, rule)),
  );

/** The choices that a game offers, for a player or for a teacher who sets it. @param {Api["Game"]} game */
export function levelChoice({ game, levels }) {
  const options = levels.map((level) => [level.id, level.name]);
  if (game === "drill")
    return choice(
      "Level",
      "level",
      options.map(([id, name]) => [id, `${id}: ${name}`]),
    );
  if (game === "puzzle") return choice("Difficulty", "difficulty", options, "medium");
  return game === "practice" && choice("Skill", "skills", [["", "Choose for me"], ...options]);
}

/** Turns a form's text into a game's options. @param {Record<string, string>} values */
export function gameOptions({ age, level, skills, add_base_attack, ...rest }) {
  return {
    ...rest,
    ...(age && { age: +age }),
    ...(level && { level: +level }),
    ...(skills && { skills: [skills] }),
    ...(add_base_attack && { add_base_attack: true }),
  };
}
