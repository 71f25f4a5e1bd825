// Draws the board. Its cells are made once and filled again, so that a redraw loses neither a tap nor the focus.

import { fill, h, unseenWords } from "../../common/dom.js";
import { t, tParts } from "../../common/text.js";

export const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/**
 * What is drawn over the server's board. Cells are numbered from 0 in reading order.
 * @typedef {object} Overlay
 * @property {number} [chosen]
 * @property {Record<number, number[]>} [marks] pencil marks
 * @property {Map<number, number>} [sent] digits that the server has yet to judge
 * @property {number} [target] the cell that a hint is about
 * @property {number[]} [lit] the cells that its step looks at
 * @property {Map<number, Api["Candidates"]>} [candidates]
 */

/** @param {Api["Position"]} place */
export const indexOf = ({ row, col }) => row * 5 + col;

/** @param {number} at */
export const placeOf = (at) => ({ row: Math.floor(at / 5), col: at % 5 });

/** @param {Api["Cell"]} cell */
export const isOpen = ({ status }) => status === "empty" || status === "wrong";

/** @param {Api["LineSum"]} line @param {Api["Axis"]} axis @param {number} at */
function lineSum({ sum: total, complete, perfect }, axis, at) {
  const state = perfect ? "perfect" : complete ? "complete" : "open";
  const [sum, number] = [new Text(String(total)), at + 1];
  const parts =
    axis === "row"
      ? tParts("puzzle_row_sum", { state, number, sum })
      : tParts("puzzle_column_sum", { state, number, sum });
  return h("span", { class: complete && "complete" }, unseenWords(parts), perfect && "!");
}

/** Each digit has its own place, so that one can be seen to go. @param {number[]} digits @param {number[]} crossed @param {string} style */
const smallDigits = (digits, crossed, style) =>
  h(
    "span",
    { class: `notes ${style}` },
    DIGITS.map((digit) =>
      crossed.includes(digit) ? h("s", {}, digit) : h("span", {}, digits.includes(digit) && digit),
    ),
  );

/** @param {HTMLElement} element @param {Api["PuzzleSession"]} board @param {number} at @param {Overlay} overlay */
function drawCell(element, board, at, { chosen, marks, sent, target, lit, candidates }) {
  const { row, col } = placeOf(at);
  const cell = board.cells[row][col];
  const cage = board.cages.find((cage) => cage.cells.map(indexOf).includes(at));
  const partner = cage?.cells.map(indexOf).find((other) => other !== at) ?? at;
  const side = { [at + 1]: "right", [at - 1]: "left", [at + 5]: "below", [at - 5]: "above" }[partner];
  const shown = isOpen(cell) ? (board.solution?.[row][col] ?? cell.hinted_digit) : undefined;
  const takesNotes = isOpen(cell) && shown === undefined;
  const left = takesNotes ? candidates?.get(at) : undefined;
  const pencilled = (takesNotes && marks?.[at]) || [];
  const clue = board.clues.find((clue) => indexOf(clue) === at)?.text;
  const sums = { row: board.rows[row].sum, column: board.cols[col].sum };
  const spoken = [
    t("puzzle_cell", { row: row + 1, column: col + 1, digit: cell.digit ?? "", status: cell.status }),
    shown !== undefined && t("puzzle_cell_shown", { digit: shown }),
    cage && t("puzzle_cell_cage", { product: cage.product, side }),
    left && t("puzzle_cell_candidates", { digits: left.digits.join(" ") }),
    pencilled.length > 0 && t("puzzle_cell_marks", { digits: pencilled.join(" ") }),
    clue ? t("puzzle_cell_sums_and_clue", { ...sums, clue }) : t("puzzle_cell_sums", sums),
  ];
  const status = sent?.has(at) ? "sent" : shown === undefined ? cell.status : "shown";
  const styles = [status, cage && `cage open-${side}`, at === chosen && "chosen", at === target && "target"];
  element.className = ["cell", ...styles, lit?.includes(at) && "lit"].filter(Boolean).join(" ");
  const drawn = [
    partner > at && h("span", { class: "product" }, `×${cage?.product}`),
    h("span", { class: "digit" }, sent?.get(at) ?? shown ?? cell.digit),
    left
      ? smallDigits(left.digits, left.crossed_off, "candidates")
      : pencilled.length > 0 && smallDigits(pencilled, [], ""),
  ];
  fill(element, [
    h("span", { "aria-hidden": "true" }, drawn),
    h("span", { class: "unseen" }, spoken.filter(Boolean).join(" ")),
  ]);
}

export class Board {
  /** @param {(at: number) => void} [choose] absent if the board is only to be looked at */
  constructor(choose) {
    this.cells = Array.from({ length: 25 }, (_, at) =>
      choose
        ? h("button", { type: "button", id: `cell-${at}`, onfocus: () => choose(at), onclick: () => choose(at) })
        : h("div"),
    );
    this.isPlayed = Boolean(choose);
    const five = (/** @type {(at: number) => HTMLElement} */ make) => [0, 1, 2, 3, 4].map(make);
    this.rowSums = five(() => h("div", { class: "sum" }));
    this.columnSums = five(() => h("div", { class: "sum" }));
    // Hints name rows and columns by these numbers.
    const number = (/** @type {number} */ at) => h("div", { class: "line-number", "aria-hidden": "true" }, at + 1);
    const grid = h(
      "div",
      { class: "board", role: "group", "aria-label": choose ? t("puzzle_board") : t("puzzle_solution") },
      [h("div"), five(number), h("div")],
      this.rowSums.map((sum, at) => [number(at), ...this.cells.slice(at * 5, at * 5 + 5), sum]),
      [h("div"), this.columnSums],
    );
    this.element = h("div", { class: "stage" }, grid);
  }

  /** @param {Api["PuzzleSession"]} board @param {Overlay} [overlay] */
  draw(board, overlay = {}) {
    for (const [at, element] of this.cells.entries()) {
      drawCell(element, board, at, overlay);
      if (this.isPlayed) element.tabIndex = at === (overlay.chosen ?? 0) ? 0 : -1;
    }
    for (const [at, line] of board.rows.entries()) fill(this.rowSums[at], [lineSum(line, "row", at)]);
    for (const [at, line] of board.cols.entries()) fill(this.columnSums[at], [lineSum(line, "col", at)]);
    return this.element;
  }

  /** Floats the points that a cell has just earned above it. @param {number} at @param {number} points */
  cheer(at, points) {
    const { row, col } = placeOf(at);
    const style = `grid-area: ${row + 2} / ${col + 2} / span 1 / span 1`;
    const onanimationend = (/** @type {{target: Element}} */ { target }) => target.remove();
    const gain = h("span", { class: "gain", "aria-hidden": "true", style, onanimationend }, `+${points}`);
    this.cells[at].parentElement?.append(gain);
  }
}
