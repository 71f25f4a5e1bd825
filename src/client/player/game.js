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

  /** @param {string} action @param {object} [body] @returns {Promise<any>} */
  act(action, body = {}) {
    return this.#inTurn(async () => {
      const { version, status } = this.session;
      // It was waiting behind the action that ended the game.
      if (status !== "active") return never();
      try {
        const reply = await postOnce(`${this.path}/${action}`, { ...body, version }, MOVE_SECONDS);
        this.session = reply.session ?? reply;
        tellIfOver(this.session);
        return reply;
      } catch (error) {
        if (!(error instanceof Problem && OVERTAKEN.includes(error.body.code))) throw error;
        redraw();
        return never();
      }
    });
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
