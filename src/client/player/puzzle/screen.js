// The puzzle: the board, its digit keys and tools, and a panel for the clues or a hint.

import { Problem } from "../../api.js";
import { announce, attempt, button, facts, fill, h, link, redraw, show } from "../../common/dom.js";
import { jot, recall } from "../../common/kept.js";
import { languageSwitch } from "../../common/language.js";
import { onKeys } from "../../common/lifetime.js";
import { t } from "../../common/text.js";
import { closedNotice } from "../closed.js";
import { quitButton, rulesButton } from "../game.js";
import { ring } from "./bell.js";
import { Board, DIGITS, indexOf, isOpen, placeOf } from "./board.js";
import { clock } from "./clock.js";
import { HintPanel } from "./hint.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -5, ArrowDown: 5 };
const corners = () => [
  ["↖", t("puzzle_top_left")],
  ["↗", t("puzzle_top_right")],
  ["↙", t("puzzle_bottom_left")],
  ["↘", t("puzzle_bottom_right")],
];

/** @param {Api["Clue"][]} clues @param {number | undefined} chosen */
const clueList = (clues, chosen) =>
  h(
    "ul",
    { class: "clues" },
    clues.map((clue, at) =>
      h(
        "li",
        { class: indexOf(clue) === chosen && "chosen" },
        h("b", { role: "img", "aria-label": corners()[at][1] }, corners()[at][0]),
        h("span", {}, clue.text),
      ),
    ),
  );

/** @param {Api["MoveResult"]} move */
function verdict({ digit, correct, points, lines_completed }) {
  if (!correct) return t("puzzle_move_wrong", { digit });
  const lines = lines_completed.map(({ axis, index, perfect }) =>
    perfect
      ? t("puzzle_line_perfect", { axis, number: index + 1 })
      : t("puzzle_line_complete", { axis, number: index + 1 }),
  );
  return [t("puzzle_move_right", { digit, points }), ...lines].join(" ");
}

/** A key that takes every tap, however quick. @param {string | number} label @param {() => unknown} work */
const key = (label, work) => h("button", { type: "button", onclick: () => attempt(work) }, label);

/** An earlier key may have got the cell right while this one waited its turn. @param {unknown} error */
function unlessLocked(error) {
  if (!(error instanceof Problem && error.body.code === "cell_locked")) throw error;
}

class Puzzle {
  /** @type {number | undefined} */
  #chosen;
  /** @type {Map<number, number>} */
  #sent = new Map();
  #board = new Board((at) => this.#choose(at));
  #score = h("span");
  #panel = h("div", { class: "panel", tabindex: 0, "data-alerts": true });
  #status = h("p", { class: "status" }, t("puzzle_choose_cell"));
  #keys = DIGITS.map((digit) => key(digit, () => this.#enter(digit)));
  #pencil = key(t("puzzle_pencil"), () => this.#keep({ isPencil: !this.#notes.isPencil }));
  #bell = key(t("puzzle_bell"), () => {
    jot("muted", !recall("muted"));
    this.#draw();
  });

  /** @param {import("../game.js").Game<Api["PuzzleSession"]>} game */
  constructor(game) {
    this.game = game;
    this.hint = new HintPanel(game, () => this.#followHint());
    this.#chosen = this.hint.overlay().target;
  }

  /** @returns {{isPencil?: boolean, marks?: Record<number, number[]>}} */
  get #notes() {
    return recall(this.game.session.id) ?? {};
  }

  /** @param {object} changes */
  #keep(changes) {
    jot(this.game.session.id, { ...this.#notes, ...changes });
    this.#draw();
  }

  /** @param {number} at @param {number[]} digits */
  #mark(at, digits) {
    this.#keep({ marks: { ...this.#notes.marks, [at]: digits } });
  }

  /** The chosen cell, if it can be changed. */
  get #open() {
    const at = this.#chosen;
    const cell = at === undefined ? undefined : this.game.session.cells.flat()[at];
    return at !== undefined && cell && isOpen(cell) ? { at, ...cell } : undefined;
  }

  /** @param {number} at */
  #choose(at) {
    if (at === this.#chosen) return;
    this.#chosen = at;
    this.#draw();
    this.#panel.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} words @param {string} [style] */
  #say(words, style = "") {
    this.#status.className = `status ${style}`;
    this.#status.textContent = words;
    announce(words);
  }

  #followHint() {
    const { target } = this.hint.overlay();
    this.#chosen = target ?? this.#chosen;
    this.#draw();
    announce(this.#panel.querySelector("#hint-text")?.textContent ?? "");
    // Never the button for the digit, which a second Enter would press.
    (document.getElementById("hint-next") ?? this.#board.cells[this.#chosen ?? 0]).focus();
  }

  /** @param {number} digit */
  async #enter(digit) {
    if (!this.#open) return this.#say(t("puzzle_choose_cell"));
    const { at, hinted_digit } = this.#open;
    const { isPencil, marks } = this.#notes;
    // A cell that shows its digit has no room for marks.
    if (isPencil && hinted_digit === undefined) {
      const isMarked = (/** @type {number} */ other) => Boolean(marks?.[at]?.includes(other)) !== (other === digit);
      return this.#mark(at, DIGITS.filter(isMarked));
    }
    this.#sent.set(at, digit);
    this.#draw();
    /** @type {Api["MoveResult"] | undefined} */
    const move = await this.game
      .act("moves", { ...placeOf(at), digit })
      .catch(unlessLocked)
      .finally(() => {
        this.#sent.delete(at);
        this.#draw();
      });
    if (!move) return;
    this.#say(verdict(move), move.correct ? "right" : "wrong");
    if (move.correct && !recall("muted")) ring();
    if (move.points > 0) this.#board.cheer(at, move.points);
    if (this.game.session.status !== "active") redraw();
  }

  /** A wrong digit goes first, and then the pencil marks. */
  async #rubOut() {
    if (!this.#open) return this.#say(t("puzzle_choose_cell"));
    const { at, status } = this.#open;
    if (status === "empty" && !this.#sent.has(at)) return this.#mark(at, []);
    await this.game.act("rub-out", placeOf(at)).catch(unlessLocked);
    this.#say(t("puzzle_rubbed_out"));
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #hear(event) {
    const { key, repeat } = event;
    const next = (this.#chosen ?? 0) + (ARROWS[key] ?? Number.NaN);
    if (next >= 0 && next < 25 && event.target !== this.#panel) this.#board.cells[next].focus();
    else if (repeat) return;
    else if (/^\d$/.test(key)) attempt(() => this.#enter(Number(key)));
    else if (key === "Backspace" || key === "Delete") attempt(() => this.#rubOut());
    else return;
    event.preventDefault();
  }

  #draw() {
    const { session } = this.game;
    const { isPencil = false, marks } = this.#notes;
    this.#board.draw(session, { chosen: this.#chosen, marks, sent: this.#sent, ...this.hint.overlay() });
    this.#score.textContent = String(session.score);
    fill(this.#panel, [this.hint.draw() ?? clueList(session.clues, this.#chosen)]);
    this.#pencil.ariaPressed = String(isPencil);
    this.#bell.ariaPressed = String(!recall("muted"));
    for (const [digit, element] of this.#keys.entries()) {
      element.classList.toggle("tried", Boolean(this.#open?.wrong_digits?.includes(digit)));
      element.classList.toggle("pencil", isPencil);
    }
  }

  show() {
    const { game } = this;
    onKeys((event) => this.#hear(event));
    this.#draw();
    show(
      t("puzzle_title"),
      closedNotice(game.session),
      h(
        "div",
        { class: "playing-puzzle" },
        h(
          "div",
          { class: "bar" },
          link(t("puzzle_home"), ""),
          facts([t("puzzle_time"), clock(game)], [t("game_score"), this.#score]),
          // The header, with its own switch, makes way for the board.
          rulesButton(game, t("puzzle_rules"), languageSwitch()),
        ),
        this.#board.element,
        this.#panel,
        this.#status,
        h("div", { class: "pad", role: "group", "aria-label": t("puzzle_digits") }, this.#keys),
        h(
          "div",
          { class: "tools" },
          this.#pencil,
          key(t("puzzle_rub_out"), () => this.#rubOut()),
          button(t("game_hint"), () => this.hint.open()),
          this.#bell,
          quitButton(game),
        ),
      ),
    );
  }
}

/** @param {import("../game.js").Game<Api["PuzzleSession"]>} game */
export const puzzle = (game) => new Puzzle(game).show();
