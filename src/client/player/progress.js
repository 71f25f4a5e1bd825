// Statistics, mastery and leaderboards.

import { get } from "../api.js";
import { capital, card, choice, form, go, h, show, table } from "../common/dom.js";
import { factGrids } from "../common/facts.js";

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
