import { ask } from "../common/dialogs.js";
import { $, announce, attempt, button, facts, go, h, link, row, show, unseenWords } from "../common/dom.js";
import { t, tParts } from "../common/text.js";
import { closedNotice } from "./closed.js";
import { quit } from "./questions.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -5, ArrowDown: 5 };
const CORNERS = [
  ["↖", t("puzzle_top_left")],
  ["↗", t("puzzle_top_right")],
  ["↙", t("puzzle_bottom_left")],
  ["↘", t("puzzle_bottom_right")],
];

let muted = false;
/** @type {AudioContext | undefined} */
let audio;

function ring() {
  if (muted) return;
  audio ??= new AudioContext();
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 1320 }), new GainNode(audio)];
  volume.gain.setValueAtTime(0.2, audio.currentTime).exponentialRampToValueAtTime(0.001, audio.currentTime + 0.7);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.7);
}

/** @param {Api["Position"]} place */
const indexOf = ({ row, col }) => row * 5 + col;

/** @param {Api["LineSum"]} line @param {Api["Axis"]} axis @param {number} number */
function lineSum({ sum: total, complete, perfect }, axis, number) {
  const state = perfect ? "perfect" : complete ? "complete" : "open";
  const sum = new Text(String(total));
  const parts =
    axis === "row"
      ? tParts("puzzle_row_sum", { state, number, sum })
      : tParts("puzzle_column_sum", { state, number, sum });
  return h("div", { class: complete ? "sum complete" : "sum" }, unseenWords(parts), perfect && "!");
}

/** @param {Api["PuzzleSession"]} board @param {number} at @param {number[]} marks */
function cell(board, at, marks) {
  const [rowAt, col] = [Math.floor(at / 5), at % 5];
  const { digit, status, hinted_digit } = board.cells[rowAt][col];
  const cage = board.cages.find((cage) => cage.cells.map(indexOf).includes(at));
  const partner = cage?.cells.map(indexOf).find((other) => other !== at) ?? at;
  const open = { [at + 1]: "right", [at - 1]: "left", [at + 5]: "below", [at - 5]: "above" }[partner];
  const notes = status === "correct" ? "" : (hinted_digit ?? marks.join("")).toString();
  const clue = board.clues.find((clue) => indexOf(clue) === at)?.text;
  const [rowSum, columnSum] = [board.rows[rowAt].sum, board.cols[col].sum];
  const spoken = [
    t("puzzle_cell", { row: rowAt + 1, column: col + 1, digit: digit ?? "", status }),
    cage && t("puzzle_cell_cage", { product: cage.product, side: open }),
    notes && t("puzzle_cell_marks", { digits: [...notes].join(" ") }),
    clue
      ? t("puzzle_cell_sums_and_clue", { row: rowSum, column: columnSum, clue })
      : t("puzzle_cell_sums", { row: rowSum, column: columnSum }),
  ];
  const drawn = [
    partner > at && h("span", { class: "product" }, `×${cage?.product}`),
    digit,
    notes && h("span", { class: "notes" }, notes),
  ];
  return h(
    "button",
    { id: `cell-${at}`, class: `cell ${status} ${cage ? `cage open-${open}` : ""}` },
    h("span", { "aria-hidden": "true" }, drawn),
    h("span", { class: "unseen" }, spoken.filter(Boolean).join(" ")),
  );
}

/** @param {number} digit @param {Api["MoveResult"]} move */
function praise(digit, { points, lines_completed }) {
  const lines = lines_completed.map(({ axis, index, perfect }) =>
    perfect
      ? t("puzzle_line_perfect", { axis, number: index + 1 })
      : t("puzzle_line_complete", { axis, number: index + 1 }),
  );
  return [t("puzzle_move_right", { digit, points }), ...lines].join(" ");
}

/** @param {import("../api.js").Game<Api["PuzzleSession"]>} game */
export function puzzle(game) {
  /** @type {number | undefined} */
  let chosen;
  let pencil = false;
  const marks = Array.from({ length: 25 }, () => new Set());
  // The server's clock decides. This one only counts down from its last word.
  let endsAt = performance.now() + game.session.seconds_left * 1000;
  const secondsLeft = () =>
    game.session.status === "active"
      ? Math.max(0, Math.ceil((endsAt - performance.now()) / 1000))
      : game.session.seconds_left;
  const time = () => `${Math.floor(secondsLeft() / 60)}:${String(secondsLeft() % 60).padStart(2, "0")}`;
  const clock = h("span", { role: "timer" }, time());
  const isOpen = () => chosen !== undefined && ["empty", "wrong"].includes(game.session.cells.flat()[chosen].status);

  /** @param {number} at */
  function choose(at) {
    chosen = at;
    draw();
    $(`#cell-${at}`).focus();
  }

  /** @param {number} digit */
  async function enter(digit) {
    if (chosen === undefined || !isOpen()) return;
    if (pencil) {
      if (!marks[chosen].delete(digit)) marks[chosen].add(digit);
    } else {
      /** @type {Api["MoveResult"]} */
      const move = await game.act("moves", { row: Math.floor(chosen / 5), col: chosen % 5, digit });
      endsAt = performance.now() + game.session.seconds_left * 1000;
      if (move.correct) ring();
      announce(move.correct ? praise(digit, move) : t("puzzle_move_wrong", { digit }));
    }
    if (clock.isConnected) choose(chosen);
  }

  async function hint() {
    /** @type {Api["HintResult"]} */
    const { text, cell, more } = await game.act("hints");
    if (cell) choose(indexOf(cell));
    const words = h("p", {}, text);
    if (!more) await ask(t("game_hint"), words, t("ok"));
    else if (await ask(t("game_hint"), words, t("puzzle_hint_more"), t("puzzle_hint_enough"))) await hint();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const at = Number(/** @type {HTMLElement} */ (event.target).id.slice(5));
    const next = at + (ARROWS[event.key] ?? Number.NaN);
    if (next >= 0 && next < 25) choose(next);
    else if (/^\d$/.test(event.key) && !event.repeat) {
      chosen = at;
      attempt(() => enter(Number(event.key)));
    } else return;
    event.preventDefault();
  }

  /** @param {string} label @param {boolean} on @param {() => void} flip */
  const toggle = (label, on, flip) =>
    button(
      [h("span", { "aria-hidden": "true" }, on ? "☑ " : "☐ "), label],
      () => {
        flip();
        draw();
      },
      { id: label, "aria-pressed": String(on) },
    );

  function draw() {
    const board = game.session;
    const cells = marks.map((digits, at) => {
      const element = cell(board, at, [...digits].sort());
      element.tabIndex = at === (chosen ?? 0) ? 0 : -1;
      element.classList.toggle("chosen", at === chosen);
      element.addEventListener("click", () => choose(at));
      return element;
    });
    const digits = Array.from({ length: 10 }, (_, digit) => button(digit, () => enter(digit)));
    const isOver = board.status !== "active";
    show(
      t("puzzle_title"),
      closedNotice(board),
      h(
        "div",
        { class: "puzzle" },
        row(link(t("puzzle_home"), ""), facts([t("puzzle_time"), clock], [t("puzzle_score"), board.score])),
        h(
          "div",
          { class: "stage" },
          h(
            "div",
            {
              class: "board",
              role: "group",
              "aria-label": t("puzzle_board"),
              onkeydown: onKey,
            },
            board.rows.map((line, at) => [...cells.slice(at * 5, at * 5 + 5), lineSum(line, "row", at + 1)]),
            board.cols.map((line, at) => lineSum(line, "col", at + 1)),
          ),
        ),
        h(
          "div",
          { class: "pad", role: "group", "aria-label": t("puzzle_digits") },
          isOver
            ? h("p", { class: "feedback right" }, "✓ ", t("puzzle_solved"))
            : isOpen()
              ? digits
              : h("p", {}, t("puzzle_choose_cell")),
        ),
        h(
          "ul",
          { class: "clues" },
          board.clues.map((clue, at) =>
            h(
              "li",
              { class: indexOf(clue) === chosen && "chosen" },
              h("b", { role: "img", "aria-label": CORNERS[at][1] }, CORNERS[at][0]),
              " ",
              clue.text,
            ),
          ),
        ),
        isOver
          ? row(link(t("game_see_report"), `report/${board.id}`))
          : row(
              toggle(t("puzzle_pencil"), pencil, () => (pencil = !pencil)),
              toggle(t("puzzle_bell"), !muted, () => (muted = !muted)),
              button(t("game_hint"), hint),
              quit(game),
            ),
      ),
    );
  }

  const ticking = setInterval(async () => {
    if (!clock.isConnected || game.session.status !== "active") return clearInterval(ticking);
    clock.textContent = time();
    if (secondsLeft() > 0) return;
    await attempt(() => game.reload());
    if (game.session.finished_at) go(`report/${game.session.id}`);
  }, 500);
  draw();
}
