// The hint, a step at a time, beside the board. It is read from the session, so showing it again costs nothing.

import { confirm } from "../../common/dialogs.js";
import { button, h, row } from "../../common/dom.js";
import { t } from "../../common/text.js";
import { indexOf } from "./board.js";

/** Keeps each `5 × 7` on one line. @param {string} text */
const unbroken = (text) => text.replaceAll(" × ", "\u00a0×\u00a0");

export class HintPanel {
  /** The step on show, if the player has gone back from the newest. @type {number | undefined} */
  #page;
  #isPutAway = false;

  /** @param {import("../game.js").Game<Api["PuzzleSession"]>} game @param {() => void} changed */
  constructor(game, changed) {
    this.game = game;
    this.changed = changed;
  }

  get #hint() {
    return this.#isPutAway ? undefined : this.game.session.hint;
  }

  get #steps() {
    return this.#hint?.deductions ?? [];
  }

  get #at() {
    return Math.min(this.#page ?? Number.POSITIVE_INFINITY, this.#steps.length - 1);
  }

  /** Shows the open hint again, or asks for a new one. */
  async open() {
    const { hint, ranked } = this.game.session;
    if (ranked && !(await confirm(t("puzzle_hint_title"), t("puzzle_hint_unranks"), t("puzzle_hint_yes")))) return;
    if (hint?.deductions?.length) this.#turnTo(this.#page);
    else await this.#ask("hint-steps");
  }

  /** @param {number} cost */
  async #showDigit(cost) {
    if (cost === 0 || (await confirm(t("puzzle_digit_title"), t("puzzle_digit_text", { cost }), t("puzzle_digit_yes"))))
      await this.#ask("hints");
  }

  /** @param {string} action */
  async #ask(action) {
    await this.game.act(action);
    this.#turnTo(undefined);
  }

  /** @param {number | undefined} page */
  #turnTo(page) {
    this.#page = page === undefined || page >= this.#steps.length - 1 ? undefined : page;
    this.#isPutAway = false;
    this.changed();
  }

  /** What the steps so far put on the board. Only the one on show has its digits struck out. */
  overlay() {
    const cell = this.#hint?.cell;
    /** @type {Map<number, Api["Candidates"]>} */
    const candidates = new Map();
    for (const [at, step] of this.#steps.slice(0, this.#at + 1).entries())
      for (const left of step.candidates)
        candidates.set(indexOf(left), at === this.#at ? left : { ...left, crossed_off: [] });
    return { target: cell && indexOf(cell), lit: this.#steps[this.#at]?.cells.map(indexOf), candidates };
  }

  /** Nothing if no hint is on show. */
  draw() {
    const hint = this.#hint;
    const goal = hint?.cell;
    if (!hint || !goal) return undefined;
    const [at, steps] = [this.#at, this.#steps];
    const total = steps.length + (hint.deductions_left ?? 0);
    const isNewest = at === steps.length - 1;
    const isLast = at === total - 1;
    const showsDigit = isLast && !hint.more;
    const putAway = () => {
      this.#isPutAway = true;
      this.changed();
    };
    const cost = hint.digit_cost ?? 0;
    return h(
      "section",
      { class: "hint", "aria-label": t("game_hint") },
      h(
        "div",
        { class: "spread" },
        h("b", {}, t("puzzle_hint_step", { row: goal.row + 1, column: goal.col + 1, number: at + 1, total })),
        button("✕", putAway, { class: "plain", "aria-label": t("puzzle_hint_close") }),
      ),
      h("p", { id: "hint-text" }, unbroken((!showsDigit && steps[at]?.text) || hint.text)),
      row(
        at > 0 && button(t("puzzle_hint_back"), () => this.#turnTo(at - 1), { id: "hint-back" }),
        showsDigit && h("b", {}, t("puzzle_digit_enter", { digit: hint.digit ?? "" })),
        isLast && hint.more && button(t("puzzle_hint_digit", { cost }), () => this.#showDigit(cost)),
        !isLast &&
          button(t("typed_next_step"), () => (isNewest ? this.#ask("hint-steps") : this.#turnTo(at + 1)), {
            class: "primary",
            id: "hint-next",
          }),
      ),
    );
  }
}
