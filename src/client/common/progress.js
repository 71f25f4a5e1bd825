// Statistics, mastery, the fact grid and leaderboards.

import { get } from "../api.js";
import { capital, card, choice, form, go, h, percent, show, table } from "./dom.js";

const OPERATIONS = [
  ["+", "+", "Adding"],
  ["-", "−", "Subtracting"],
  ["*", "×", "Multiplying"],
  ["/", "÷", "Dividing"],
];

/** A heat map for each operation. Each cell has its figure too, so colour is never the only signal. @param {Api["Fact"][]} facts */
export function factGrids(facts) {
  const grids = OPERATIONS.map(([operator, sign, name]) => {
    const own = facts.filter((fact) => fact.operator === operator);
    const sorted = (/** @type {"left" | "right"} */ side) =>
      [...new Set(own.map((fact) => fact[side]))].sort((a, b) => a - b);
    /** @param {number} left @param {number} right */
    const cell = (left, right) => {
      const fact = own.find((fact) => fact.left === left && fact.right === right);
      if (!fact) return h("td");
      const title = `${left} ${sign} ${right}: ${fact.correct} of ${fact.tries} right, in about ${fact.typical_seconds} s`;
      return h("td", { class: "heat", style: `--share: ${fact.accuracy}`, title }, percent(fact.accuracy));
    };
    const rights = sorted("right");
    return (
      own.length > 0 &&
      h(
        "div",
        { class: "grid" },
        h("h3", {}, name),
        table(
          name,
          [sign, ...rights],
          sorted("left").map((left) => [left, ...rights.map((right) => cell(left, right))]),
        ),
      )
    );
  });
  return card("Facts right first time", facts.length > 0 ? grids : h("p", {}, "Nothing here yet."));
}

export async function progress() {
  /** @type {[Api["Stats"], Api["Mastery"]]} */
  const [stats, mastery] = await Promise.all([get("v1/me/stats"), get("v1/me/mastery")]);
  const games = Object.entries(stats).map(
    ([game, { games_played, total_points, average_points, perfect_lines, average_seconds }]) => [
      capital(game),
      games_played,
      total_points,
      average_points,
      perfect_lines ?? "–",
      average_seconds === undefined ? "–" : `${Math.round(average_seconds)} s`,
    ],
  );
  const skills = mastery.skills
    .filter((skill) => skill.tries > 0)
    .map((skill) => [skill.name, capital(skill.level), `${skill.correct} of ${skill.tries}`]);
  show(
    "My progress",
    card(
      "Games",
      table("Games", ["Game", "Played", "Total points", "Average points", "Perfect lines", "Average time"], games),
    ),
    card("Skills", table("Skills", ["Skill", "Level", "Right"], skills)),
    factGrids(mastery.facts),
  );
}

const BOARDS = [
  ["quiz", "Quiz"],
  ...[1, 2, 3, 4, 5].map((level) => [`drill-${level}`, `Drill, level ${level}`]),
  ...["easy", "medium", "hard"].map((grade) => [`puzzle-${grade}`, `Puzzle, ${grade}`]),
];

export async function leaderboards(board = "quiz", period = "all_time", view = "top") {
  const [game, level = ""] = board.split("-");
  /** @type {Api["Leaderboard"]} */
  const { items, me, players } = await get(
    `v1/leaderboards/${game}?period=${period}&view=${view}&${game === "drill" ? "level" : "difficulty"}=${level}`,
  );
  show(
    "Leaderboards",
    h(
      "div",
      { class: "cards" },
      card(
        "Choose",
        form(
          (values) => go(`leaderboards/${values.board}/${values.period}/${values.view}`),
          "Show",
          choice("Game", "board", BOARDS, board),
          choice(
            "When",
            "period",
            [
              ["today", "Today"],
              ["week", "This week"],
              ["all_time", "All time"],
            ],
            period,
          ),
          choice(
            "Who",
            "view",
            [
              ["top", "The top"],
              ["around_me", "Around me"],
            ],
            view,
          ),
        ),
      ),
      card(
        "Best scores",
        me && h("p", {}, `You are ${me.nickname}, number ${me.rank} of ${players}.`),
        table(
          "Best scores",
          ["Rank", "Player", "Score"],
          items.map((entry) => [
            entry.rank,
            entry.is_me ? h("b", {}, `${entry.nickname} (you)`) : entry.nickname,
            entry.score,
          ]),
        ),
      ),
    ),
  );
}
