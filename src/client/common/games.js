// What players and teachers both need to start or set a game.

import { Problem } from "../api.js";
import { choice, h } from "./dom.js";
import { t } from "./text.js";

/** The games that this client can draw, each with the sign on its tile. @type {Record<string, string>} */
export const SIGNS = { quiz: "A B", drill: "7×8", practice: "½", puzzle: "5×5", battle: "d20" };

/** A server may have more games, which lists leave out. @param {{game: string}} item */
export const isKnown = ({ game }) => Object.hasOwn(SIGNS, game);

/** A link from an LMS or a bookmark can lead to any game. @param {{game: string}} item */
export function requireKnown(item) {
  if (!isKnown(item)) throw new Problem({ code: "unknown_game", detail: t("game_unknown") });
}

/** @param {Api["Game"]} game */
export const rules = (game) =>
  h(
    "ul",
    {},
    game.rules.map((rule) => h("li", {}, rule)),
  );

/** The choices that a game offers, for a player or for a teacher who sets it. @param {Api["Game"]} game @param {Api["AssignmentOptions"]} [chosen] */
export function levelChoice({ game, levels }, { level, difficulty = "medium", skills = [] } = {}) {
  const options = levels.map((level) => [level.id, level.name]);
  if (game === "drill") {
    const numbered = options.map(([id, name]) => [id, t("game_level_option", { level: id, name })]);
    return choice(t("game_level"), "level", numbered, String(level));
  }
  if (game === "puzzle") return choice(t("game_difficulty"), "difficulty", options, difficulty);
  if (game !== "practice") return false;
  // Only the API can choose several skills, and a form must not lose them.
  if (skills.length > 1) options.unshift([skills.join(), levelNames(levels, skills)]);
  return choice(t("game_skill"), "skills", [["", t("game_any_skill")], ...options], skills.join());
}

/** @param {Api["GameLevel"][]} levels @param {string[]} ids */
export const levelNames = (levels, ids) =>
  levels
    .filter(({ id }) => ids.includes(id))
    .map(({ name }) => name)
    .join(", ");

/** Turns a form's text into a game's options. @param {Record<string, string>} values */
export function gameOptions({ age, level, skills, add_base_attack, ...rest }) {
  return {
    ...rest,
    ...(age && { age: +age }),
    ...(level && { level: +level }),
    ...(skills && { skills: skills.split(",") }),
    ...(add_base_attack && { add_base_attack: true }),
  };
}
