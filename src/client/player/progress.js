// Statistics, mastery and leaderboards.

import { get } from "../api.js";
import { card, choice, form, go, h, show, table } from "../common/dom.js";
import { factGrids } from "../common/facts.js";
import { t } from "../common/text.js";
import { record } from "./record.js";
import { skillMap } from "./skills.js";

export async function progress() {
  /** @type {[Api["Stats"], Api["Mastery"]]} */
  const [stats, mastery] = await Promise.all([get("v1/me/stats"), get("v1/me/mastery")]);
  show(t("progress_title"), skillMap(mastery), record(stats), factGrids(mastery.facts));
}

const boards = () => [
  ["quiz", t("game_name", { game: "quiz" })],
  ...[1, 2, 3, 4, 5].map((level) => [`drill-${level}`, t("board_drill", { level })]),
  ...["easy", "medium", "hard"].map((difficulty) => [`puzzle-${difficulty}`, t("board_puzzle", { difficulty })]),
];

export async function leaderboards(board = "quiz", period = "all_time", view = "top") {
  const [game, level = ""] = board.split("-");
  /** @type {Api["Leaderboard"]} */
  const { items, me, players } = await get(
    `v1/leaderboards/${game}?period=${period}&view=${view}&${game === "drill" ? "level" : "difficulty"}=${level}`,
  );
  show(
    t("board_title"),
    h(
      "div",
      { class: "cards" },
      card(
        t("board_choose"),
        form(
          (values) => go(`leaderboards/${values.board}/${values.period}/${values.view}`),
          t("board_submit"),
          choice(t("progress_game"), "board", boards(), board),
          choice(
            t("board_period"),
            "period",
            [
              ["today", t("board_today")],
              ["week", t("board_week")],
              ["all_time", t("board_all_time")],
            ],
            period,
          ),
          choice(
            t("board_view"),
            "view",
            [
              ["top", t("board_top")],
              ["around_me", t("board_around_me")],
            ],
            view,
          ),
        ),
      ),
      card(
        t("board_heading"),
        me && h("p", {}, t("board_my_rank", { name: me.nickname, rank: me.rank, players })),
        table(
          t("board_heading"),
          [t("board_rank"), t("board_player"), t("game_score")],
          items.map((entry) => [
            entry.rank,
            entry.is_me ? h("b", {}, t("board_me", { name: entry.nickname })) : entry.nickname,
            entry.score,
          ]),
        ),
      ),
    ),
  );
}
