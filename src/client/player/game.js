// A game being played, and the buttons that every game has.

import { get, Problem, postOnce } from "../api.js";
import { ask } from "../common/dialogs.js";
import { button, h, redraw } from "../common/dom.js";
import { rules } from "../common/games.js";
import { never } from "../common/lifetime.js";
import { t } from "../common/text.js";
import { tellIfOver } from "./embedding.js";

/** A move is quick, so one that takes longer has been lost. */
const MOVE_SECONDS = 10;
/** Another tab, or the clock, got there first. */
const OVERTAKEN = ["version_mismatch", "stale_question", "game_over"];

/** @param {unknown} error */
export const isOvertaken = (error) => error instanceof Problem && OVERTAKEN.includes(error.body.code);

/** Its requests go one at a time, each with the version that the last one left. @template {Api["Session"]} S */
export class Game {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {S} session */
  constructor(session) {
    this.session = session;
    this.path = `v1/sessions/${session.id}`;
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const result = this.#last.then(work);
    this.#last = result.catch(() => {});
    return result;
  }

  reload() {
    return this.#inTurn(async () => {
      this.session = await get(this.path);
      tellIfOver(this.session);
    });
  }

  /** Every refusal is the caller's to handle. @param {string} action @param {object} body @returns {Promise<any>} */
  send(action, body) {
    return this.#inTurn(() => this.#post(action, body));
  }

  /** If it is overtaken, the page is drawn again. @param {string} action @param {object} [body] @returns {Promise<any>} */
  act(action, body = {}) {
    return this.#inTurn(async () => {
      // It was waiting behind the action that ended the game.
      if (this.session.status !== "active") return never();
      try {
        return await this.#post(action, body);
      } catch (error) {
        if (!isOvertaken(error)) throw error;
        redraw();
        return never();
      }
    });
  }

  /** @param {string} action @param {object} body */
  async #post(action, body) {
    const reply = await postOnce(`${this.path}/${action}`, { ...body, version: this.session.version }, MOVE_SECONDS);
    this.session = reply.session ?? reply;
    tellIfOver(this.session);
    return reply;
  }
}

/** @param {Game<Api["Session"]>} game */
export const quitButton = (game) =>
  button(t("quit"), async () => {
    const text = game.session.assignment_id ? t("quit_work_text") : t("quit_text");
    if (!(await ask(t("quit_title"), h("p", {}, text), t("quit"), t("quit_cancel")))) return;
    await game.act("quit");
    redraw();
  });

/** @param {Game<Api["Session"]>} game @param {string} [label] @param {Node} [more] goes beneath the rules */
export const rulesButton = ({ session }, label = t("game_rules"), more = undefined) =>
  button(label, async () => ask(t("game_rules"), [rules(await get(`v1/games/${session.game}`)), more], t("ok")));
