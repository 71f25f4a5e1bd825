// The end of a puzzle: the solved board, and where the points came from.

import { get } from "../../api.js";
import { card, cards, h, note, table } from "../../common/dom.js";
import { jot } from "../../common/kept.js";
import { t } from "../../common/text.js";
import { Board, isOpen } from "./board.js";

/** @param {string} id of a puzzle that is over */
export async function puzzleResult(id) {
  /** @type {Api["PuzzleSession"]} */
  const session = await get(`v1/sessions/${id}`);
  jot(id, undefined);
  const { points, score, ranked } = session;
  const cells = session.cells.flat();
  const right = cells.filter(({ status }) => status === "correct").length;
  const perfect = [...session.rows, ...session.cols].filter((line) => line.perfect).length;
  return cards(
    card(t("puzzle_solution"), new Board().draw(session), cells.some(isOpen) && note(t("puzzle_solution_key"))),
    card(
      t("puzzle_points"),
      table(
        t("puzzle_points"),
        [t("puzzle_points_for"), t("puzzle_points_earned")],
        [
          [t("puzzle_points_cells", { count: right }), points.cells],
          [t("puzzle_points_lines", { count: perfect }), points.perfect_lines],
          [t("puzzle_points_time"), points.time_bonus],
          [t("game_score"), h("b", {}, score)],
        ],
      ),
      !ranked && note(t("puzzle_unranked")),
      h("h3", {}, t("puzzle_clues")),
      h(
        "ul",
        {},
        session.clues.map(({ row, col, text }) => h("li", {}, text, " ", h("b", {}, session.solution?.[row][col]))),
      ),
    ),
  );
}
